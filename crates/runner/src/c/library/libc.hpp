// The C library. A function with no body is a native, or is written out by the compiler.
// It is read as C++, so it may have overloads and templates.

#define NULL nullptr
#define EOF (-1)
#define INT_MAX 2147483647
#define INT_MIN (-2147483647 - 1)
#define UINT_MAX 4294967295u
#define LONG_MAX 9223372036854775807l
#define LONG_MIN (-LONG_MAX - 1)
#define LLONG_MAX LONG_MAX
#define LLONG_MIN LONG_MIN
#define ULLONG_MAX 18446744073709551615ul
#define INT32_MAX INT_MAX
#define INT32_MIN INT_MIN
#define SHRT_MAX 32767
#define CHAR_BIT 8
#define DBL_MAX 1.7976931348623157e308
#define FLT_MAX 3.40282347e38f
#define RAND_MAX 2147483647
#define CLOCKS_PER_SEC 1000000l
#define CLK_TCK 1000000l
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define M_PI 3.14159265358979323846
#define assert(claim) ((claim) ? (void)0 : __fail("assert", #claim))
#define scanf_s scanf
#define printf_s printf
#define sprintf_s sprintf
#define _tmain main

typedef _Bool bool;
typedef unsigned long size_t;
typedef long ssize_t, ptrdiff_t, time_t, clock_t, int64_t, __int64;
typedef char int8_t, _TCHAR;
typedef short int16_t;
typedef int int32_t;
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned uint32_t, uint;
typedef unsigned long uint64_t;

const bool true = 1, false = 0;
char __name[] = "program";
char *__arguments[] = {__name, 0};

void __fail(const char *kind, const char *message);
void __refuse(const char *name);
void __openFile(const char *name);
int __peekByte(int distance);
int __readByte();
double __seconds();
double __now();
double __random();

// stdio.h. A file is the input when it is read, and the output when it is written.

struct FILE { int number; };
FILE __files[3] = {0, 1, 2};
FILE *stdin = __files, *stdout = __files + 1, *stderr = __files + 2;

int printf(const char *format, ...);
int fprintf(FILE *file, const char *format, ...);
int sprintf(char *text, const char *format, ...);
int snprintf(char *text, size_t room, const char *format, ...);
int scanf(const char *format, ...);
int fscanf(FILE *file, const char *format, ...);
int sscanf(const char *text, const char *format, ...);
int putchar(int letter) { printf("%c", letter); return letter; }
int puts(const char *text) { return printf("%s\n", text); }
int fputc(int letter, FILE *file) { fprintf(file, "%c", letter); return letter; }
int putc(int letter, FILE *file) { return fputc(letter, file); }
int fputs(const char *text, FILE *file) { return fprintf(file, "%s", text); }
void perror(const char *text) {}
int getchar() { return __readByte(); }
int fgetc(FILE *file) { return __readByte(); }
int getc(FILE *file) { return __readByte(); }
int feof(FILE *file) { __refuse("feof"); return 0; }
char *fgets(char *text, int room, FILE *file) {
    int length = 0;
    while (length < room - 1 && __peekByte(0) != EOF)
        if ((text[length++] = __readByte()) == '\n') break;
    if (length == 0) return 0;
    text[length] = 0;
    return text;
}
char *gets(char *text) {
    if (!fgets(text, INT_MAX, stdin)) return 0;
    for (int i = 0; text[i]; i++)
        if (text[i] == '\n') text[i] = 0;
    return text;
}
FILE *fopen(const char *name, const char *mode) { __openFile(name); return mode[0] == 'r' ? stdin : stdout; }
FILE *freopen(const char *name, const char *mode, FILE *file) { __openFile(name); return file; }
int fclose(FILE *file) { return 0; }
int fflush(FILE *file) { return 0; }
void setbuf(FILE *file, char *buffer) {}

// conio.h and windows.h, which only pause or clear the screen.

int getch() { return '\r'; }
int _getch() { return '\r'; }
void clrscr() {}
void Sleep(int milliseconds) {}
int sleep(int seconds) { return 0; }
int usleep(int microseconds) { return 0; }
int system(const char *command) { return 0; }

// stdlib.h

void *malloc(size_t bytes);
void *calloc(size_t count, size_t bytes);
void *realloc(void *old, size_t bytes);
void free(void *pointer);
void exit(int status);
void abort() { __fail("abort", "abort()"); }
int abs(int number);
long labs(long number) { return number < 0 ? -number : number; }
long llabs(long number) { return labs(number); }
int rand() { return __random() * 2147483648.0; }
void srand(unsigned seed) {}
long atol(const char *text) { long number = 0; sscanf(text, "%ld", &number); return number; }
long atoll(const char *text) { return atol(text); }
int atoi(const char *text) { return atol(text); }
double atof(const char *text) { double number = 0; sscanf(text, "%lf", &number); return number; }

// A merge sort, as glibc's is: equal items keep their order.
template <class T, class Compare> void qsort(T *items, size_t count, size_t bytes, Compare compare) {
    if (count < 2) return;
    size_t half = count / 2, left = 0, right = half;
    qsort(items, half, bytes, compare);
    qsort(items + half, count - half, bytes, compare);
    T merged[count];
    for (size_t i = 0; i < count; i++) {
        bool takes_left = right == count || (left < half && compare(items + left, items + right) <= 0);
        memcpy(merged + i, items + (takes_left ? left++ : right++), sizeof(T));
    }
    memcpy(items, merged, count * sizeof(T));
}

// string.h

void *memset(void *to, int byte, size_t bytes);
void *memcpy(void *to, const void *from, size_t bytes);
void *memmove(void *to, const void *from, size_t bytes);
size_t strlen(const char *text) {
    int length = 0;
    while (text[length]) length++;
    return length;
}
char *strcpy(char *to, const char *from) {
    for (int i = 0; (to[i] = from[i]) != 0; i++) {}
    return to;
}
char *strncpy(char *to, const char *from, size_t room) {
    for (size_t i = 0; i < room; i++) to[i] = *from ? *from++ : 0;
    return to;
}
char *strcat(char *to, const char *from) { strcpy(to + strlen(to), from); return to; }
int strncmp(const char *a, const char *b, size_t most) {
    for (size_t i = 0; i < most; i++)
        if (a[i] != b[i] || !a[i]) return (unsigned char)a[i] - (unsigned char)b[i];
    return 0;
}
int strcmp(const char *a, const char *b) { return strncmp(a, b, INT_MAX); }
char *strchr(const char *text, int letter) {
    for (; *text != letter; text++)
        if (!*text) return 0;
    return text;
}
char *strstr(const char *text, const char *part) {
    for (; strncmp(text, part, strlen(part)) != 0; text++)
        if (!*text) return 0;
    return text;
}

// ctype.h. The values for "yes" are glibc's.

int isdigit(int c) { return '0' <= c && c <= '9'; }
int isupper(int c) { return 'A' <= c && c <= 'Z' ? 256 : 0; }
int islower(int c) { return 'a' <= c && c <= 'z' ? 512 : 0; }
int isalpha(int c) { return isupper(c) || islower(c) ? 1024 : 0; }
int isalnum(int c) { return isalpha(c) || isdigit(c) ? 8 : 0; }
int isspace(int c) { return c == ' ' || (9 <= c && c <= 13) ? 8192 : 0; }
int toupper(int c) { return islower(c) ? c - 32 : c; }
int tolower(int c) { return isupper(c) ? c + 32 : c; }

// math.h and time.h

double fabs(double x);
double sqrt(double x), cbrt(double x), floor(double x), ceil(double x), round(double x), trunc(double x);
double exp(double x), log(double x), log2(double x), log10(double x);
double sin(double x), cos(double x), tan(double x), asin(double x), acos(double x), atan(double x);
double pow(double x, double y), atan2(double y, double x), hypot(double x, double y), fmod(double x, double y);
double fmax(double a, double b) { return a < b ? b : a; }
double fmin(double a, double b) { return b < a ? b : a; }
clock_t clock() { return __seconds() * CLOCKS_PER_SEC; }
time_t time(time_t *copy) {
    time_t now = __now();
    if (copy) *copy = now;
    return now;
}
double difftime(time_t later, time_t earlier) { return later - earlier; }

// gcc's own

int __builtin_popcountll(unsigned long bits) {
    int count = 0;
    for (; bits; bits &= bits - 1) count++;
    return count;
}
int __builtin_popcount(unsigned bits) { return __builtin_popcountll(bits); }
int __builtin_ctzll(unsigned long bits) { return __builtin_popcountll((bits & -bits) - 1); }
int __builtin_ctz(unsigned bits) { return __builtin_ctzll(bits); }
