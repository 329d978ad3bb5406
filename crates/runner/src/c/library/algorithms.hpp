// <algorithm>, <numeric>, <limits> and <chrono>.

template <class T> T move(T value) { return value; }
template <class T> void swap(T &a, T &b) { T old = a; a = b; b = old; }
template <class T> T min(const T &a, const T &b) { return b < a ? b : a; }
template <class T> T max(const T &a, const T &b) { return a < b ? b : a; }
template <class T> T __gcd(T a, T b) { return b == 0 ? a : __gcd(b, a % b); }
template <class T> T gcd(T a, T b) { return __gcd(abs(a), abs(b)); }
template <class T> T lcm(T a, T b) { return a == 0 || b == 0 ? 0 : abs(a) / gcd(a, b) * abs(b); }
template <class T, int N> T *begin(T (&items)[N]) { return items; }
template <class T, int N> T *end(T (&items)[N]) { return items + N; }
template <class T> T *begin(vector<T> &items) { return items.begin(); }
template <class T> T *end(vector<T> &items) { return items.end(); }
template <class I> I next(I place, long distance = 1) { while (distance-- > 0) ++place; return place; }
template <class I> I prev(I place, long distance = 1) { while (distance-- > 0) --place; return place; }
template <class I> long distance(I first, I past) { long count = 0; for (; first != past; ++first) count++; return count; }

struct __less_than { template <class A, class B> bool operator()(const A &a, const B &b) { return a < b; } };
struct __greater_than { template <class A, class B> bool operator()(const A &a, const B &b) { return b < a; } };

#define __EACH for (; first != past; ++first)
template <class I, class T> void fill(I first, I past, const T &value) { __EACH *first = value; }
template <class I, class T> void fill_n(I first, long count, const T &value) { fill(first, first + count, value); }
template <class I, class T> void iota(I first, I past, T value) { __EACH *first = value++; }
template <class I, class O> O copy(I first, I past, O to) { __EACH { *to = *first; ++to; } return to; }
template <class I, class O, class F> O transform(I first, I past, O to, F change) { __EACH { *to = change(*first); ++to; } return to; }
template <class I, class F> void for_each(I first, I past, F visit) { __EACH visit(*first); }
template <class I, class T> void replace(I first, I past, T old, T value) { __EACH if (*first == old) *first = value; }
template <class I, class T> I find(I first, I past, const T &value) { __EACH if (*first == value) break; return first; }
template <class I, class F> I find_if(I first, I past, F test) { __EACH if (test(*first)) break; return first; }
template <class I, class T> long count(I first, I past, const T &value) { long sum = 0; __EACH if (*first == value) sum++; return sum; }
template <class I, class F> long count_if(I first, I past, F test) { long sum = 0; __EACH if (test(*first)) sum++; return sum; }
template <class I, class F> bool any_of(I first, I past, F test) { return find_if(first, past, test) != past; }
template <class I, class F> bool none_of(I first, I past, F test) { return !any_of(first, past, test); }
template <class I, class F> bool all_of(I first, I past, F test) { __EACH if (!test(*first)) return false; return true; }
template <class I, class J> bool equal(I first, I past, J other) { __EACH if (!(*first == *other++)) return false; return true; }
template <class I, class T> T accumulate(I first, I past, T sum) { __EACH sum = sum + *first; return sum; }
template <class I, class T, class F> T accumulate(I first, I past, T sum, F add) { __EACH sum = add(sum, *first); return sum; }
template <class I, class T> I remove(I first, I past, T value) { I to = first; __EACH if (!(*first == value)) *to++ = *first; return to; }
template <class I, class F> I remove_if(I first, I past, F test) { I to = first; __EACH if (!test(*first)) *to++ = *first; return to; }
template <class I> I unique(I first, I past) {
    I start = first, to = first;
    __EACH if (to == start || !(to[-1] == *first)) *to++ = *first;
    return to;
}
template <class I> void reverse(I first, I past) { for (; first != past && first != --past; ++first) swap(*first, *past); }
template <class I> void random_shuffle(I first, I past) { for (long i = 1; i < past - first; i++) swap(first[i], first[rand() % (i + 1)]); }

template <class I, class L> I min_element(I first, I past, L less) { I best = first; __EACH if (less(*first, *best)) best = first; return best; }
template <class I, class L> I max_element(I first, I past, L less) { I best = first; __EACH if (less(*best, *first)) best = first; return best; }
template <class I> I min_element(I first, I past) { return min_element(first, past, __less_than()); }
template <class I> I max_element(I first, I past) { return max_element(first, past, __less_than()); }
int min(vector<int> items) { return *min_element(items.begin(), items.end()); }
int max(vector<int> items) { return *max_element(items.begin(), items.end()); }

template <class I, class T> I __bound(I first, I past, const T &value, bool passes_equal) {
    while (first != past) {
        I middle = first + (past - first) / 2;
        if (passes_equal ? !(value < *middle) : *middle < value) first = middle + 1;
        else past = middle;
    }
    return first;
}
template <class I, class T> I lower_bound(I first, I past, const T &value) { return __bound(first, past, value, false); }
template <class I, class T> I upper_bound(I first, I past, const T &value) { return __bound(first, past, value, true); }
template <class I, class T> bool binary_search(I first, I past, const T &value) { return lower_bound(first, past, value) != upper_bound(first, past, value); }

template <class I, class L> bool next_permutation(I items, I past, L less) {
    long last = past - items - 1, rise = last - 1;
    while (rise >= 0 && !less(items[rise], items[rise + 1])) rise--;
    if (rise >= 0) {
        while (!less(items[rise], items[last])) last--;
        swap(items[rise], items[last]);
    }
    if (items != past) reverse(items + (rise + 1), past);
    return rise >= 0;
}
template <class I> bool next_permutation(I first, I past) { return next_permutation(first, past, __less_than()); }
template <class I> bool prev_permutation(I first, I past) { return next_permutation(first, past, __greater_than()); }

// Where items are equal, the order that comes out depends on the method. These are gcc's methods.

template <class I, class L> void __sift_up(I items, long hole, L less) {
    for (; hole > 0 && less(items[(hole - 1) / 2], items[hole]); hole = (hole - 1) / 2) swap(items[hole], items[(hole - 1) / 2]);
}

// The top goes to the end. The hole sinks to a leaf, and the old last item rises from there.
template <class I, class L> void __pop_heap(I items, long count, L less) {
    swap(items[0], items[--count]);
    long hole = 0;
    for (long child = 1; child < count; child = 2 * hole + 1) {
        if (child + 1 < count && !less(items[child + 1], items[child])) child++;
        swap(items[hole], items[child]);
        hole = child;
    }
    __sift_up(items, hole, less);
}

template <class I, class L> void __insertion_sort(I items, long count, L less) {
    for (long i = 1; i < count; i++) {
        bool is_least = less(items[i], items[0]);
        for (long j = i; j > 0 && (is_least || less(items[j], items[j - 1])); j--) swap(items[j], items[j - 1]);
    }
}

// Quicksort around the median of three, down to runs of 16.
template <class I, class L> void __split(I items, long count, L less) {
    while (count > 16) {
        long a = 1, b = count / 2, c = count - 1, low = 1, high = count;
        long median = less(items[a], items[b]) ? (less(items[b], items[c]) ? b : less(items[a], items[c]) ? c : a)
                                               : (less(items[a], items[c]) ? a : less(items[b], items[c]) ? c : b);
        swap(items[0], items[median]);
        while (true) {
            while (less(items[low], items[0])) low++;
            for (high--; less(items[0], items[high]); high--) {}
            if (low >= high) break;
            swap(items[low++], items[high]);
        }
        __split(items + low, count - low, less);
        count = low;
    }
}
template <class I, class L> void sort(I first, I past, L less) { __split(first, past - first, less); __insertion_sort(first, past - first, less); }
template <class I> void sort(I first, I past) { sort(first, past, __less_than()); }
template <class I, class L> void stable_sort(I first, I past, L less) { __insertion_sort(first, past - first, less); }
template <class I> void stable_sort(I first, I past) { stable_sort(first, past, __less_than()); }

int __most(int) { return INT_MAX; }
long __most(long) { return LONG_MAX; }
float __most(float) { return FLT_MAX; }
double __most(double) { return DBL_MAX; }
int __least(int) { return INT_MIN; }
long __least(long) { return LONG_MIN; }
template <class T> struct numeric_limits {
    static T max() { T zero = 0; return __most(zero); }
    static T min() { T zero = 0; return __least(zero); }
    static T infinity() { return 1 / 0.0; }
};

template <int PerSecond> struct __unit { static const int per_second = PerSecond; };
typedef __unit<1000> milli;
typedef __unit<1000000> micro;
typedef __unit<1000000000> nano;
template <class T, class Unit = __unit<1> > struct duration {
    double __seconds;
    duration() : __seconds(0) {}
    template <class U, class V> duration(const duration<U, V> &other) : __seconds(other.__seconds) {}
    T count() { return __seconds * Unit::per_second; }
};
typedef duration<long> seconds;
typedef duration<long, milli> milliseconds;
typedef duration<long, micro> microseconds;
typedef duration<long, nano> nanoseconds;
template <class To, class From> To duration_cast(From span) { return To(span); }
struct __instant {
    double __at;
    nanoseconds operator-(__instant earlier) { nanoseconds span; span.__seconds = __at - earlier.__at; return span; }
};
struct steady_clock {
    typedef __instant time_point;
    static __instant now() { return {__seconds()}; }
};
typedef steady_clock high_resolution_clock, system_clock;
