#include <cstdio>
#include <cstdlib>

const int JUMPS = ${jumps};
const int dr[8] = {-2, -2, -1, 1, 1, 2, -1, 2};
const int dc[8] = {1, -1, -2, 2, -2, 1, 2, -1};
int king_r, king_c, rook_r, rook_c, sr, sc;
bool piece[11][10], vis[11][10];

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
bool dfs(int r, int c, int jumps) {
  vis[r][c] = jumps > 0; //@enter ?!start-marked
  vis[r][c] = true; //@enter ?start-marked
  if (jumps > 0 && forks(r, c)) return true; //@solution ?!only-at-limit
//#if only-at-limit
  if (jumps == JUMPS && forks(r, c))
    return true; //@solution
//#end
  if (jumps < JUMPS)
    for (int d = 0; d < 8; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (!inside(nr, nc)) continue; //@off-board
      if (piece[nr][nc]) continue; //@occupied
      if (vis[nr][nc]) continue; //@visited
      if (dfs(nr, nc, jumps + 1))
        return true;
    }
  vis[r][c] = false;  // backtrack | 回溯 //@leave ?!no-unmark
  // the mark stays | 没有撤销标记 //@leave ?no-unmark
  return false;
}
//#end

int main() {
  scanf("%d %d", &king_r, &king_c);
  scanf("%d %d", &rook_r, &rook_c);
  scanf("%d %d", &sr, &sc);
  piece[king_r][king_c] = piece[rook_r][rook_c] = true;
  puts(dfs(sr, sc, 0) ? "Yes" : "No");
  return 0;
}
