#include <cstdio>
#include <cstring>
#include <queue>
#include <tuple>
using namespace std;

// cell (r,c) is the number r * W + c; walls ring the room | 格子 (r,c) 编号为 r * W + c，房间四周补一圈墙
const int W = 32, CELLS = W * W;
// moves in the order ${order} | 按 ${order} 的顺序尝试
const int step[4] = {${steps}};
bool wall[CELLS];
int target;
// vis[cell][d]: the box was pushed there in direction d | vis[格子][d]：箱子曾沿方向 d 被推到这一格
int vis[CELLS][4];
// where the player can walk while the box stands still | 箱子不动时，人能走到的格子
int seen[CELLS];
queue<tuple<int, int, int>> q;
queue<int> walks;

template <class T> T take(queue<T>& from) {
  T first = from.front();
  from.pop();
  return first;
}

//#if prune
// a box in a corner can never be pushed again | 进了墙角的箱子再也推不动
bool dead(int box) {
  return box != target &&
         (wall[box - W] || wall[box + W]) &&
         (wall[box - 1] || wall[box + 1]);
}

//#end
//#core
void walk(int box, int player) {
  if (wall[player]) return; //@walk-blocked
  if (player == box) return; //@walk-into-box ?!walks-through-box
  (void)box;  // not in the way | 箱子不挡路 //?walks-through-box
  if (seen[player]++) return; //@walk-visited
  walks.push(player); //@inner-enqueue
}
int bfs(int box, int player, int pushes) {
  while (!q.empty()) {
    tie(box, player, pushes) = take(q); //@dequeue
    if (box == target) return pushes; //@solution
    memset(seen, 0, sizeof seen); //@begin-inner
    walk(box, player);
    while (!walks.empty()) {
      player = take(walks); //@inner-dequeue
      for (int d = 0; d < 4; d++)
        walk(box, player + step[d]);
    }  // all walks are known | 人能到哪里已经清楚 //@end-inner
    for (int d = 0; d < 4; d++) {
      int to = box + step[d];
      if (wall[to]) continue; //@box-blocked
      if (!seen[box - step[d]]) continue; //@cannot-reach ?!teleports
      if (wall[box - step[d]]) continue; //@cannot-reach ?teleports
      if (dead(to)) continue; //@dead-corner ?prune
      if (vis[to][d]++) continue; //@visited ?!visited-by-box
      if (vis[to][0]++) continue; //@visited ?visited-by-box
      q.emplace(to, box, pushes + 1); //@enqueue
    }
  }
  return -1;
}
//#end

int main() {
  int rooms;
  scanf("%d", &rooms);
  while (rooms--) {
    int m, n, box = 0, player = 0;
    scanf("%d %d", &m, &n);
    memset(wall, true, sizeof wall);
    for (int r = 1; r <= m; r++)
      for (int c = 1; c <= n; c++) {
        int code, cell = r * W + c;
        scanf("%d", &code);
        wall[cell] = code == 1;
        if (code == 2) box = cell;
        if (code == 3) target = cell;
        if (code == 4) player = cell;
      }
    memset(vis, 0, sizeof vis); //?!marks-kept
    // main does not clear vis | main 中没有清空 vis //?marks-kept
    while (!q.empty()) q.pop();
    q.emplace(box, player, 0);
    printf("%d\n", bfs(box, player, 0));
  }
  return 0;
}
