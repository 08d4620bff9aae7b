#include <cstdio>

const int dr[8] = {-2, -2, -1, 1, 1, 2, -1, 2};
//#if bad-jump-table
const int dc[8] =  // the last should be -1 | 最后一个应为 -1
    {1, -1, -2, 2, -2, 1, 2, 1};
//#else
const int dc[8] = {1, -1, -2, 2, -2, 1, 2, -1};
//#end
int sr, sc, tr, tc, limit;
bool piece[10][10], vis[10][10];
long long routes;

bool inside(int r, int c) {
  return r >= 1 && r <= 9 && c >= 1 && c <= 9;
}

//#if !count
int path_r[100], path_c[100];

void print(int jumps) {
  for (int i = 0; i <= jumps; i++)
    printf("(%d %d)%c", path_r[i], path_c[i],
           i < jumps ? ' ' : '\n');
}

//#end
//#if prune
// the fewest jumps to the target on an empty board | 空棋盘上到终点的最少步数
int dist[10][10];

void measure(int r, int c, int jumps) {
  if (!inside(r, c) || dist[r][c] <= jumps) return;
  dist[r][c] = jumps;
//#if !bad-jump-table
  for (int d = 0; d < 8; d++)
    measure(r + dr[d], c + dc[d], jumps + 1);
//#else
  for (int i = -2; i <= 2; i++)
    for (int j = -2; j <= 2; j++)
      if (i * i + j * j == 5)
        measure(r + i, c + j, jumps + 1);
//#end
}

//#end
//#core
void dfs(int r, int c, int jumps) {
//#if no-return
  vis[r][c] = true; //@enter
//#else
  vis[r][c] = jumps > 0;  // not the start | 起点不标记 //@enter
//#end
  path_r[jumps] = r, path_c[jumps] = c; //?!count
  if (r == tr && c == tc) {
    routes++; //@solution
    print(jumps); //?!count
  } else if (jumps < limit) { //?!limit-off-by-one
  } else if (jumps + 1 < limit) { //?limit-off-by-one
    int left = limit - jumps - 1; //?prune
    for (int d = 0; d < 8; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (!inside(nr, nc)) continue; //@off-board
      if (piece[nr][nc]) continue; //@occupied
      if (vis[nr][nc]) continue; //@visited
      if (dist[nr][nc] > left) continue; //@too-far ?prune
      dfs(nr, nc, jumps + 1);
    }
  }
  vis[r][c] = false;  // backtrack | 回溯 //@leave ?!no-unmark
  // the mark stays | 没有撤销标记 //@leave ?no-unmark
}
//#end

int main() {
  int k;
  scanf("%d %d %d %d %d", &sr, &sc, &tr, &tc, &limit);
  scanf("%d", &k);
  while (k--) {
    int r, c;
    scanf("%d %d", &r, &c);
    piece[r][c] = true;
  }
//#if prune
  for (int r = 1; r <= 9; r++)
    for (int c = 1; c <= 9; c++) dist[r][c] = 7;
  measure(tr, tc, 0);  // no point is over 6 jumps away | 任意两点至多相距 6 步
//#end
  dfs(sr, sc, 0);
  printf("%lld\n", routes);
  return 0;
}
