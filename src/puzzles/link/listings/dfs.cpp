#include <cstdio>

const int N = 1002;
// moves in the order ${order} | 按 ${order} 的顺序尝试
const int dr[4] = {${dr}};
const int dc[4] = {${dc}};
int n, m, r1, c1, r2, c2, tile[N][N];
//#if prune
// the fewest turns that have reached each cell | 到达每一格的最少转弯数
char fewest[N][N];
//#end

bool inside(int r, int c) {
  return r >= 1 && r <= n && c >= 1 && c <= m;
}

// dir is -1 on the first tile: any first move is free | 起点的 dir 为 -1：第一步不算转弯
//#core
bool dfs(int r, int c, int dir, int turns) { //@enter
  if (!inside(r, c)) return false; //@off-board
  if (turns > 2) return false; //@third-turn
  if (r == r2 && c == c2) return true; //@solution
  if (dir >= 0 && tile[r][c]) return false; //@occupied
  if (fewest[r][c] < turns) return false; //@more-turns ?prune
  fewest[r][c] = turns; //?prune
  for (int d = 0; d < 4; d++) {
    int t = turns + (dir >= 0 && d != dir);
    if (dfs(r + dr[d], c + dc[d], d, t))
      return true;
  }
  return false;  // backtrack | 回溯 //@leave
}
bool linked() {
  int a = tile[r1][c1], b = tile[r2][c2];
  if (a == 0 || b == 0) return false; //@empty-cell
  if (a != b) return false; //@kinds-differ
  if (r1 == r2 && c1 == c2) return false; //@same-cell
  return dfs(r1, c1, -1, 0);
}
//#end

int main() {
  while (scanf("%d %d", &n, &m) == 2 && n > 0) {
    for (int r = 1; r <= n; r++)
      for (int c = 1; c <= m; c++)
        scanf("%d", &tile[r][c]);
    int queries;
    scanf("%d", &queries);
    while (queries--) {
      scanf("%d %d %d %d", &r1, &c1, &r2, &c2);
//#if prune
      for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) fewest[r][c] = 3;
//#end
      puts(linked() ? "YES" : "NO");
    }
  }
  return 0;
}
