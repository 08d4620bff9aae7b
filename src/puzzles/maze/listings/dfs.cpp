#include <cstdio>

const int N = 102;
// moves in the order ${order} | 按 ${order} 的顺序尝试
const int dr[4] = {${dr}};
const int dc[4] = {${dc}};
int n, m, sr, sc, fr, fc;
bool wall[N][N], vis[N][N];
long long paths;

bool inside(int r, int c) {
  return r >= 1 && r <= n && c >= 1 && c <= m;
}

//#core
void dfs(int r, int c) { //@enter
  if (r == fr && c == fc) {
    paths++; //@solution
    return;
  }
  for (int d = 0; d < 4; d++) {
    int nr = r + dr[d], nc = c + dc[d];
    if (!inside(nr, nc)) continue; //@off-board
    if (wall[nr][nc]) continue; //@obstacle ?!goal-before-obstacle
//#if goal-before-obstacle
    if (nr != fr || nc != fc)
      if (wall[nr][nc]) continue; //@obstacle
//#end
//#if no-mark
    dfs(nr, nc);  // no marks | 不做任何标记 //@leave
//#else
    if (vis[nr][nc]) continue; //@visited
    vis[nr][nc] = true;
    dfs(nr, nc);
    vis[nr][nc] = false;  // backtrack | 回溯 //@leave ?!no-unmark
    // the mark stays | 没有撤销标记 //@leave ?no-unmark
//#end
  }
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
  vis[sr][sc] = true;  // the start is on every path | 起点在每条路径上 //?!start-unmarked ?!no-mark
  // main does not mark the start | main 中没有标记起点 //?start-unmarked
  dfs(sr, sc);
  printf("%lld\n", paths);
  return 0;
}
