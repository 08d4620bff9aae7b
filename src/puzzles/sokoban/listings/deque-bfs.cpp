#include <cstdio>
#include <cstring>
#include <deque>
using namespace std;

// cell (r,c) is the number r * W + c; walls ring the room | 格子 (r,c) 编号为 r * W + c，房间四周补一圈墙
const int W = 32, CELLS = W * W;
// moves in the order ${order} | 按 ${order} 的顺序尝试
const int step[4] = {${steps}};
bool wall[CELLS];
int target;
// the fewest pushes, by the cells of box and player | 按箱子和人的位置记录最少推动次数
int fewest[CELLS][CELLS];
struct State { int box, player, pushes; };
deque<State> q;

State take() {
  State first = q.front();
  q.pop_front();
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
// a walk is free, so it goes to the front of the queue | 走路不计次数，所以放到队首 //?!fewest-steps
//#core
void add(State u, bool front) {
  fewest[u.box][u.player] = u.pushes;
  q.insert(front ? q.begin() : q.end(), u); //@enqueue
}
void push(int box, int player, int pushes) {
  if (wall[box]) return; //@box-blocked
  if (dead(box)) return; //@dead-corner ?prune
  if (fewest[box][player] <= pushes) return; //@visited
  add({box, player, pushes}, false);
}
void walk(int box, int player, int pushes) {
  if (wall[player]) return; //@walk-blocked
  if (fewest[box][player] <= pushes) return; //@walk-visited
  add({box, player, pushes}, true); //?!fewest-steps
  add({box, player, pushes}, false); //?fewest-steps
}
int bfs() {
  while (!q.empty()) {
    State u = take(); //@dequeue
    if (u.box == target) return u.pushes; //@solution
    for (int s : step)
      if (u.player + s == u.box)
        push(u.box + s, u.box,
             u.pushes + 1);
      else
        walk(u.box, u.player + s, u.pushes);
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
    memset(fewest, 0x3f, (m + 1) * W * sizeof fewest[0]);
    q.clear();
    add({box, player, 0}, false);
    printf("%d\n", bfs());
  }
  return 0;
}
