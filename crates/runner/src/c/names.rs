//! Lists of words.

pub(super) const C_KEYWORDS: &str = "auto break case char const continue default do double else enum extern float for
    goto if inline int long register return short signed sizeof static struct switch typedef union unsigned void
    volatile while _Bool";

pub(super) const CPP_KEYWORDS: &str = "auto break case char const continue default do double else enum extern float for
    goto if inline int long register return short signed sizeof static struct switch typedef union unsigned void
    volatile while _Bool class delete friend namespace new operator private protected public template this throw try
    catch typename using virtual constexpr explicit mutable decltype";

pub(super) const REFUSED_KEYWORDS: &str =
    "union virtual namespace try throw decltype asm __asm __attribute__
    dynamic_cast reinterpret_cast static_assert __int128";

/// Headers that declare nothing which a beginner could use without our knowing its name.
pub(super) const USUAL_HEADERS: &str = "stdio.h stdlib.h string.h math.h stdbool.h time.h limits.h ctype.h malloc.h
    memory.h conio.h stdafx.h pch.h assert.h stdint.h float.h stddef.h iostream iostream.h iomanip iomanip.h cstdio
    cstdlib cstring cmath ctime climits cctype cassert vector string algorithm stack queue deque list map set unordered_map
    unordered_set utility functional numeric array sstream fstream bits/stdc++.h";

/// Names of the standard libraries that ours lacks. Using one is not the student's mistake.
pub(super) const MISSING: &str = "forward_list multimap unordered_multimap unordered_multiset tuple make_tuple tie get
    optional variant any unique_ptr shared_ptr make_unique make_shared thread mutex async future regex complex valarray
    string_view wstring wchar_t wcout wprintf mt19937 mt19937_64 random_device default_random_engine shuffle
    uniform_int_distribution uniform_real_distribution ostream_iterator istream_iterator back_inserter inserter
    initializer_list iterator exception runtime_error invalid_argument out_of_range hash bind ref plus minus multiplies
    rotate merge partition nth_element partial_sort partial_sum inner_product make_heap push_heap pop_heap sort_heap
    set_union set_difference set_intersection includes mismatch search adjacent_find equal_range minmax minmax_element
    generate replace_if copy_if copy_n copy_backward reverse_copy is_sorted is_permutation swap_ranges iter_swap clamp
    strtok strtol strtod strtoll strtoul strdup strrchr strspn strcspn strncat strrev strlwr strupr stricmp strcasecmp itoa
    memcmp memchr bsearch fseek ftell rewind fread fwrite ferror remove rename tmpfile ungetc vprintf vfprintf va_list
    va_start localtime gmtime ctime asctime strftime mktime tm timeval timespec gettimeofday clock_gettime signal setjmp
    longjmp jmp_buf atexit getenv errno div div_t sinh cosh tanh frexp ldexp modf lround llround isnan isinf INFINITY NAN
    kbhit _kbhit gotoxy textcolor cprintf delay setlocale LC_ALL locale fstream streambuf filebuf setbase showpos
    showpoint uppercase internal resetiosflags ws ends offsetof aligned_alloc alloca __func__ __LINE__ __FILE__ bzero
    random srandom drand48 read write open close isatty uintptr_t intptr_t ratio exchange ssize size data empty";
