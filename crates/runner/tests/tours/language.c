#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <math.h>
#include <ctype.h>
#include <limits.h>
#define N 4
#define SQUARE(x) ((x) * (x))
#define FOR(i, n) for (int i = 0; i < (n); i++)
#define SHOW(x) printf("%s = %d\n", #x, x)
#ifndef LATER
#define LATER 3
#else
#define LATER 4
#endif

typedef enum { false, true } bool;
typedef struct { int x, y; } Point, *PointPointer;
typedef struct Node { int value; struct Node *next; } Node;
struct Stack { Point items[10]; int top; char name[6]; double weight; } stack = {0};
enum Side { UP, DOWN = 5, LEFT };
int grid[N][N], calls, moves[][2] = {1, 2, 3, 4, 5}, *nowhere;
char rows[3][5] = {"ab", "cdef", {'g'}};
const char *names[] = {"zero", "one"};
Point corners[] = {1, 2, 3, 4, {5}};

int bump(void) { return ++calls; }
int counter() { static int count = 10; return count++; }
void swap(int *a, int *b) { int old = *a; *a = *b; *b = old; }
int compare(const void *a, const void *b) { return *(int *)a / 10 - *(const int *)b / 10; }
int sum(int n, int cells[n][n]) { int total = 0; FOR(i, n) FOR(j, n) total += cells[i][j]; return total; }
int flat(int *cells, int count) { int total = 0; while (count--) total = total * 2 + *cells++; return total; }
Point shifted(Point point) { point.x += 10; return point; }
int apply(int (*function)(void)) { return function() + (*function)(); }
void push(Node **head, int value) { Node *node = malloc(sizeof *node); node->value = value; node->next = *head; *head = node; }
int try(int new) { return new + 1; }

int main(int argc, char *argv[]) {
    int a = 3, b = 4, list[] = {52, 13, 58, 11, 50, 7}, n;
    swap(&a, &b);
    SHOW(SQUARE(a + b) + LATER + LEFT + try(argc));
    qsort(list, sizeof list / sizeof list[0], sizeof(int), compare);
    for (int *p = list; p < list + 6; p++) printf("%d:%ld ", *p, p - list);
    printf("%d %d %d\n", counter(), counter(), counter());
    printf("%d %d\n", calls + bump(), bump() * 10 + calls);
    printf("%d %d\n", bump(), calls);
    calls += bump();
    list[calls % 6] = bump();
    FOR(i, 6) printf("%d ", list[i]);
    SHOW(apply(bump));
    char word[20], letter; double real; long long big; float small;
    while (scanf("%d %s %c,%lf%lld%f", &n, word, &letter, &real, &big, &small) == 6)
        printf("[%5d|%-6s|%c|%.3f|%lld|%g]\n", n, word, letter, real, big, small);
    n = 3;
    int square[n][n];
    FOR(i, n) FOR(j, n) square[i][j] = i * n + j;
    printf("%d %zu %d %d\n", sum(n, square), sizeof square, flat(&square[0][0], 9), flat((int *)square, 5));
    memset(grid, -1, sizeof grid);
    memset(grid[1], 0x3f, 2 * sizeof(int));
    memcpy(grid[2], list, sizeof grid[2]);
    FOR(i, N) printf("%d %d;", grid[i][0], grid[i][3]);
    int **jagged = (int **)malloc(n * sizeof(int *));
    FOR(i, n) jagged[i] = calloc(i + 1, sizeof(int));
    jagged[2] = realloc(jagged[2], 9 * sizeof(int));
    jagged[2][8] = 5;
    printf("%d %d\n", jagged[2][8] + jagged[2][1], nowhere == NULL);
    FOR(i, n) free(jagged[i]);
    Node *head = NULL;
    FOR(i, 3) push(&head, i);
    for (Node *node = head; node; node = node->next) printf("%d>", node->value);
    Point first = corners[1], second = shifted(first);
    PointPointer pointer = &second;
    stack.items[stack.top++] = *pointer;
    pointer->y = 0;
    struct Stack copy = stack;
    copy.items[0].x = 1;
    printf("%d %d %d %d %zu %zu %zu\n", first.x, stack.items[0].x, stack.items[0].y, corners[2].y, sizeof corners, sizeof stack, sizeof moves);
    strcpy(word, rows[1]);
    strcat(word, names[1]);
    sprintf(copy.name, "%02d%c", (int)strlen(word), toupper(word[0]));
    printf("%s %s %d %s %d\n", word, copy.name, strcmp(word, "cdeg") < 0, strchr(word, 'f'), atoi(" -12x"));
    for (int i = 0; i < 5; i++) {
        switch (i) {
            case 0: continue;
            case 1: putchar('a');
            case 2: putchar('b'); break;
            default: if (i == 4) goto done;
        }
        putchar('.');
    }
done:
    do puts("once"); while (false);
    unsigned char wraps = 250;
    wraps += 10;
    printf("%d %u %d %d %.2f %d %c%%\n", wraps, -1 / 2u, -7 / 2, -7 % 3, sqrt(2) * pow(2, 3), INT_MAX / abs(-2), 'a' + 2);
    return 0;
}
