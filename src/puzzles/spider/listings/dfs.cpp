#include <cstdio>
#include <cstdlib>

const int N = ${cards}, INF = 1000000000;
// place[card]: where that card was dealt | place[card]：这张牌最初的位置
int place[N + 2], best;
bool moved[N + 2];

//#core
void dfs(int moves, int cost) { //@enter
  if (moves == N - 1 && cost < best)
    best = cost; //@solution
  for (int card = 1; card < N; card++) {
    if (moved[card]) continue;
    // the pile that holds card + 1 | 找到 card + 1 所在的那一摞 //?!lands-where-dealt
    int to = card + 1;
    while (moved[to]) to++; //?!lands-where-dealt
    // card + 1 may have moved | 没考虑 card + 1 已经移走 //?lands-where-dealt
    int d = abs(place[card] - place[to]);
    if (cost + d >= best) continue; //@cannot-beat-best ?prune
    moved[card] = true;
    dfs(moves + 1, cost + d);
    moved[card] = false;  // backtrack | 回溯 //@leave
  }
}
//#end

int main() {
  int deals;
  scanf("%d", &deals);
  best = INF;  // once for all deals | 只在开头赋值一次 //?best-kept
  while (deals--) {
    for (int i = 1; i <= N; i++) {
      int card;
      scanf("%d", &card);
      place[card] = i; //?!place-for-face
      place[i] = card;  // in main | 在 main 中 //?place-for-face
    }
    best = INF; //?!best-kept
    dfs(0, 0);
    printf("%d\n", best);
  }
  return 0;
}
