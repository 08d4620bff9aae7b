#include <cstdio>
#include <cstring> //?prune

const int N = 102, INF = 1000000000;
// moves in the order ${order} | 按 ${order} 的顺序尝试
const int dr[4] = {${dr}};
const int dc[4] = {${dc}};
int n, m, sr, sc, fr, fc;
bool wall[N][N], vis[N][N];
int best = INF;
//#if prune
// the fewest steps that have reached each cell | 到达每一格的最少步数
int dist[N][N];
//#end

bool inside(int r, int c) {
  return r >= 1 && r <= n && c >= 1 && c <= m;
}

//#core
void dfs(int r, int c, int steps) {
  vis[r][c] = true; //@enter
  dist[r][c] = steps; //?prune
  if (r == fr && c == fc) {
    if (steps < best) best = steps; //@solution
  } else {
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (!inside(nr, nc)) continue; //@off-board
      if (wall[nr][nc]) continue; //@obstacle ?!goal-before-obstacle
//#if goal-before-obstacle
      if (nr != fr || nc != fc)
        if (wall[nr][nc]) continue; //@obstacle
//#end
      if (vis[nr][nc]) continue; //@visited
      int s = steps + 1;
      if (dist[nr][nc] <= s) continue; //@no-shorter ?prune
      dfs(nr, nc, s);
    }
  }
  vis[r][c] = false;  // backtrack | 回溯 //@leave ?!no-unmark
  // the mark stays | 没有撤销标记 //@leave ?no-unmark
}
//#end

int main() {
  int t;
  scanf("%d %d %d", &n, &m, &t);
  scanf("%d %d %d %d", &sr, &sc, &fr, &fc);
  while (t--) {
    int r, c;
    scanf("%d %d", &r, &c);
    wall[r][c] = true; //?!obstacles-transposed
    wall[c][r] = true;  // in main | 在 main 中 //?obstacles-transposed
  }
  memset(dist, 0x3f, sizeof dist); //?prune
  dfs(sr, sc, 0);
  printf("%d\n", best == INF ? -1 : best);
  return 0;
}
