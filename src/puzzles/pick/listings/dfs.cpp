#include <cstdio>

typedef long long ll;
const int N = 102;
int n, m;
ll a[N][N], best;
// how many taken cells touch each cell | 每一格周围已取的格子数
int blocked[N][N];
//#if prune
// rest[k]: the sum of all cells after the first k | rest[k]：前 k 格之后所有数的和
ll rest[N * N];
//#end

void block(int r, int c, int change) {
  for (int i = r - 1; i <= r + 1; i++)
    for (int j = c - 1; j <= c + 1; j++)
//#if yes-no-marks
      // in block: a flag, not a count | block 中只记是否，不计数
      if (change && (i != r || j != c))
        blocked[i][j] = change > 0;
//#else
//#if four-neighbours
      // in block: no corners | block 中漏了四个角
      if ((i == r) != (j == c))
        blocked[i][j] += change;
//#else
      if (i != r || j != c) blocked[i][j] += change;
//#end
//#end
}

// the first k cells, in reading order, are decided | 按行依次考虑，前 k 格已经决定
//#core
void dfs(int k, ll sum) { //@enter
  if (k == n * m) {
    if (sum > best) best = sum; //@solution
    return;
  }
  int r = k / m + 1, c = k % m + 1;
  for (int take = 1; take >= 0; take--) {
    ll s = sum + take * a[r][c];
    if (take && blocked[r][c]) continue; //@touches
    if (!take && !blocked[r][c]) continue; //?never-skips
    if (s + rest[k + 1] <= best) continue; //@cannot-beat-best ?prune
    block(r, c, take);
    dfs(k + 1, s);
    block(r, c, -take);  // backtrack | 回溯 //@leave
  }
}
//#end

int main() {
  int grids;
  scanf("%d", &grids);
  best = -1;  // once for all grids | 只在开头赋值一次 //?best-kept
  while (grids--) {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++)
      for (int c = 1; c <= m; c++)
        scanf("%lld", &a[r][c]);
//#if prune
    rest[n * m] = 0;
    for (int k = n * m - 1; k >= 0; k--)
      rest[k] = rest[k + 1] + a[k / m + 1][k % m + 1];
//#end
    best = -1; //?!best-kept
    dfs(0, 0);
    printf("%lld\n", best);
  }
  return 0;
}
