#include <cstdio>
#include <cstdlib>

// col[row]: the column of that row's queen | col[row]：这一行的皇后所在的列
int n, col[20];
long long total;

void print() {
  for (int row = 1; row <= n; row++)
    printf("%d%c", col[row], row < n ? ' ' : '\n');
}

bool same_column(int row, int c) {
  for (int r = 1; r < row; r++)
    if (col[r] == c) return true;
  return false;
}

bool same_diagonal(int row, int c) {
  for (int r = 1; r < row; r++)
    if (abs(col[r] - c) == row - r) return true;
  return false;
}

//#core
void dfs(int row) { //@enter
  if (row > n) {
    total++; //@solution
    if (total <= 3) print();
    return;
  }
  for (int c = 1; c <= n; c++) {
    if (same_column(row, c)) continue; //@column
    if (same_diagonal(row, c)) continue; //@diagonal
    col[row] = c;
    dfs(row + 1);
  }
}  // back to the row above | 回到上一行 //@leave
//#end

int main() {
  scanf("%d", &n);
  dfs(1);
  printf("%lld\n", total);
  return 0;
}
