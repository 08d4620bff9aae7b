#include <cstdio>
#include <cstdlib>
#include <queue>
#include <tuple>
using namespace std;

const int JUMPS = ${jumps};
const int dr[8] = {-2, -2, -1, 1, 1, 2, -1, 2};
const int dc[8] = {1, -1, -2, 2, -2, 1, 2, -1};
int king_r, king_c, rook_r, rook_c, sr, sc;
bool piece[11][10], vis[11][10];
queue<tuple<int, int, int>> q;

bool inside(int r, int c) {
  return r >= 1 && r <= 10 && c >= 1 && c <= 9;
}

// does a knight on (r,c) attack both pieces? | 马在 (r,c) 能否同时攻击帅和车
bool forks(int r, int c) {
  return abs((r - king_r) * (c - king_c)) == 2 &&
         abs((r - rook_r) * (c - rook_c)) == 2;
}

// the start is not marked: the fork may be right there | 起点不标记：可能要跳出去再跳回来 //?!start-marked
//#core
void add(int r, int c, int jumps) {
  vis[r][c] = jumps > 0; //?!start-marked
  vis[r][c] = true; //?start-marked
  q.emplace(r, c, jumps); //@enqueue
}
bool bfs() {
  add(sr, sc, 0);
  while (!q.empty()) {
    int r, c, jumps;
    tie(r, c, jumps) = q.front();
    q.pop(); //@dequeue
    if (jumps && forks(r, c)) return true; //@solution ?!only-at-limit
//#if only-at-limit
    if (jumps == JUMPS && forks(r, c))
      return true; //@solution
//#end
    if (jumps == JUMPS) continue;
    for (int d = 0; d < 8; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (!inside(nr, nc)) continue; //@off-board
      if (piece[nr][nc]) continue; //@occupied
      if (vis[nr][nc]) continue; //@visited
      add(nr, nc, jumps + 1);
    }
  }
  return false;
}
//#end

int main() {
  scanf("%d %d", &king_r, &king_c);
  scanf("%d %d", &rook_r, &rook_c);
  scanf("%d %d", &sr, &sc);
  piece[king_r][king_c] = piece[rook_r][rook_c] = true;
  puts(bfs() ? "Yes" : "No");
  return 0;
}
