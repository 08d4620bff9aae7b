#include <cstdio>
#include <queue>
#include <tuple>
using namespace std;

const int N = 1002;
// moves in the order ${order} | 按 ${order} 的顺序尝试
const int dr[4] = {${dr}};
const int dc[4] = {${dc}};
int n, m, r1, c1, r2, c2, tile[N][N];
//#if visited-once
bool vis[N][N];
//#else
//#if prune
// the fewest turns that have reached each cell | 到达每一格的最少转弯数
char fewest[N][N];
//#end
//#end
queue<tuple<int, int, int, int>> q;

//#if leaves-board
bool inside(int r, int c) {
  return r >= 0 && r <= n + 1 &&
         c >= 0 && c <= m + 1;
}
//#else
bool inside(int r, int c) {
  return r >= 1 && r <= n && c >= 1 && c <= m;
}
//#end
//#if goal-by-kind
bool goal(int r, int c) {
  return tile[r][c] == tile[r2][c2] &&
         (r != r1 || c != c1);
}
//#end

// dir is -1 on the first tile: any first move is free | 起点的 dir 为 -1：第一步不算转弯 //?!first-move-turns
//#core
void add(int r, int c, int dir, int turns) {
  if (!inside(r, c)) return; //@off-board
  if (turns > 2) return; //@third-turn
  if (dir >= 0 && tile[r][c]) return; //@occupied ?occupied-before-goal
  if (r != r2 || c != c2) {  // not the goal | 不是终点 //?!goal-by-kind
  if (!goal(r, c)) { //?goal-by-kind
    if (dir >= 0 && tile[r][c]) return; //@occupied ?!occupied-before-goal
//#if visited-once
    if (vis[r][c]) return; //@more-turns @visited
    vis[r][c] = true;
//#else
    if (fewest[r][c] < turns) return; //@more-turns ?prune
    fewest[r][c] = turns; //?prune
//#end
  }
  q.emplace(r, c, dir, turns); //@enqueue
}
bool bfs() {
  int a = tile[r1][c1], b = tile[r2][c2];
  if (a == 0 || b == 0) return false; //@empty-cell ?!empty-cells-match
  // no test for empty cells | 没有判断空格 //?empty-cells-match
//#if !empty-cells-match
  if (a != b) return false; //@kinds-differ
//#else
  if (a != b) return false; //@kinds-differ @empty-cell
//#end
  if (r1 == r2 && c1 == c2) return false; //@same-cell ?!same-cell
  // no test for one cell twice | 没有判断是否为同一格 //?same-cell
  add(r1, c1, -1, 0);
  while (!q.empty()) {
    int r, c, dir, turns;
    tie(r, c, dir, turns) = q.front();
    q.pop(); //@dequeue
    if (r == r2 && c == c2) return true; //@solution ?!goal-by-kind
    if (goal(r, c)) return true; //@solution ?goal-by-kind
    for (int d = 0; d < 4; d++)
      add(r + dr[d], c + dc[d], d,
          turns + (dir >= 0 && d != dir)); //?!first-move-turns
          turns + (d != dir)); //?first-move-turns
  }
  return false;
}
//#end

int main() {
  while (scanf("%d %d", &n, &m) == 2 && n > 0) {
//#for leaves-board
    for (int r = 0; r <= n + 1; r++)
      for (int c = 0; c <= m + 1; c++) tile[r][c] = 0;
//#end
    for (int r = 1; r <= n; r++)
      for (int c = 1; c <= m; c++)
        scanf("%d", &tile[r][c]);
    int queries;
    scanf("%d", &queries);
    while (queries--) {
      scanf("%d %d %d %d", &r1, &c1, &r2, &c2);
//#if !visited-once
//#if prune
      for (int r = 0; r <= n + 1; r++)
        for (int c = 0; c <= m + 1; c++) fewest[r][c] = 3;
//#end
//#else
      for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) vis[r][c] = false;
//#end
      while (!q.empty()) q.pop();
      puts(bfs() ? "YES" : "NO");
    }
  }
  return 0;
}
