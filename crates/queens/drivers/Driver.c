/* Calls a LeetCode method with n, and prints its result as JSON. */
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define main submissions_own_main
#include "submission.c"
#undef main

#define CALLS_METHOD

int main(void) {
    int size = 0;
    if (scanf("%d", &size) != 1) return 1;
#ifdef CALLS_solveNQueens
    int count = 0;
    int *heights = NULL;
    char ***boards = METHOD(size, &count, &heights);
    printf("[");
    for (int board = 0; board < count; board++) {
        printf(board > 0 ? ",[" : "[");
        for (int row = 0; row < heights[board]; row++)
            printf("%s\"%s\"", row > 0 ? "," : "", boards[board][row]);
        printf("]");
    }
    printf("]\n");
#else
    printf("%d\n", METHOD(size));
#endif
    return 0;
}
