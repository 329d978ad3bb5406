// C++'s containers. `typedef T __item` makes a class a sequence, whose cells are its items: the
// compiler then writes out `[]` and `size()`. A pointer serves as a sequence's iterator.
// `value_type` and `__append` let a braced list fill a class. `__items` is what Watch shows of it.

#define __cplusplus 201703l

template <class S> void *__data(S &sequence);
template <class S, class T> void __resize(S &sequence, long length, T filler);
template <class S, class T> void __insertCell(S &sequence, long place, T item);
template <class S> void __removeCells(S &sequence, long first, long past);
void __isEmpty();
void __hashOrder();

template <class Signature> struct function {};
template <class T> struct less { bool operator()(const T &a, const T &b) { return a < b; } };
template <class T> struct greater { bool operator()(const T &a, const T &b) { return a > b; } };

#define __ORDERED(Class) \
    bool operator!=(const Class &other) { return !(*this == other); } \
    bool operator>(const Class &other) { return other < *this; } \
    bool operator<=(const Class &other) { return !(other < *this); } \
    bool operator>=(const Class &other) { return !(*this < other); }

template <class A, class B> struct pair {
    A first;
    B second;
    pair() : first(), second() {}
    pair(const A &a, const B &b) : first(a), second(b) {}
    template <class C, class D> pair(const pair<C, D> &other) : first(other.first), second(other.second) {}
    bool operator==(const pair &other) { return first == other.first && second == other.second; }
    bool operator<(const pair &other) { return first < other.first || (!(other.first < first) && second < other.second); }
    __ORDERED(pair)
};
template <class A, class B> pair<A, B> make_pair(A a, B b) { return pair<A, B>(a, b); }

template <class T> struct __backwards {
    T *past;
    T &operator*() { return past[-1]; }
    T &operator[](long distance) { return past[-1 - distance]; }
    __backwards &operator++() { past--; return *this; }
    __backwards &operator--() { past++; return *this; }
    __backwards operator++(int) { return {past--}; }
    __backwards operator+(long distance) { return {past - distance}; }
    __backwards operator-(long distance) { return {past + distance}; }
    long operator-(__backwards other) { return other.past - past; }
    bool operator==(const __backwards &other) { return past == other.past; }
    bool operator<(const __backwards &other) { return past > other.past; }
    __ORDERED(__backwards)
};

#define __SEQUENCE(Class, T) \
    typedef T __item, value_type, *iterator, *const_iterator; \
    typedef size_t size_type; \
    typedef __backwards<T> reverse_iterator; \
    size_t size(); \
    bool empty() { return size() == 0; } \
    T *begin() { return (T *)__data(*this); } \
    T *end() { return begin() + size(); } \
    T *cbegin() { return begin(); } \
    T *cend() { return end(); } \
    reverse_iterator rbegin() { return {end()}; } \
    reverse_iterator rend() { return {begin()}; } \
    T &at(long index) { return (*this)[index]; } \
    T &front() { if (empty()) __isEmpty(); return (*this)[0]; } \
    T &back() { if (empty()) __isEmpty(); return (*this)[size() - 1]; } \
    void __append(const T &item) { __insertCell(*this, size(), item); } \
    void swap(Class &other) { Class mine = *this; *this = other; other = mine; } \
    bool operator==(const Class &other) { \
        if (size() != other.size()) return false; \
        for (int i = 0; i < size(); i++) if (!((*this)[i] == other[i])) return false; \
        return true; \
    } \
    bool operator<(const Class &other) { \
        for (int i = 0; i < size() && i < other.size(); i++) { \
            if (__before((*this)[i], other[i])) return true; \
            if (__before(other[i], (*this)[i])) return false; \
        } \
        return size() < other.size(); \
    } \
    __ORDERED(Class)

template <class T> bool __before(const T &a, const T &b) { return a < b; }
bool __before(char a, char b) { return (unsigned char)a < (unsigned char)b; }

#define __GROWING(Class, T) \
    __SEQUENCE(Class, T) \
    Class() {} \
    Class(long count, const T &item) { __resize(*this, count, item); } \
    template <class U> Class(U *first, U *past) { for (; first != past; ++first) __append(*first); } \
    template <class U> Class(__backwards<U> first, __backwards<U> past) { for (; first != past; ++first) __append(*first); } \
    template <class S, class K, class V> Class(__place<S, K, V> first, __place<S, K, V> past) { \
        for (; first != past; ++first) __append(*first); \
    } \
    void push_back(const T &item) { __insertCell(*this, size(), item); } \
    void pop_back() { __removeCells(*this, size() - 1, size()); } \
    void clear() { __removeCells(*this, 0, size()); } \
    void reserve(long count) {} \
    void shrink_to_fit() {} \
    void resize(long count) { __resize(*this, count, T()); } \
    void resize(long count, const T &item) { __resize(*this, count, item); } \
    void assign(long count, const T &item) { *this = Class(count, item); } \
    template <class U> void assign(U *first, U *past) { *this = Class(first, past); } \
    T *insert(T *place, const T &item) { __insertCell(*this, place - begin(), item); return place; } \
    void insert(T *place, long count, const T &item) { while (count-- > 0) insert(place, item); } \
    template <class U> void insert(T *place, U *first, U *past) { for (T item : Class(first, past)) insert(place++, item); } \
    T *erase(T *place) { return erase(place, place + 1); } \
    T *erase(T *first, T *past) { __removeCells(*this, first - begin(), past - begin()); return first; }

#define __EMPLACE(emplace, add, T) \
    template <class A> void emplace(A a) { add(T(a)); } \
    template <class A, class B> void emplace(A a, B b) { add(T(a, b)); } \
    template <class A, class B, class C> void emplace(A a, B b, C c) { add(T(a, b, c)); }

// A place in a set or a map. It holds the key, so it stays good when other keys come and go.
template <class Tree, class Key, class Item> struct __place {
    Tree *tree;
    bool is_end;
    Key key;
    int twin;
    long index() { return is_end ? tree->size() : tree->__first_not_below(key) + twin; }
    Item &operator*() { return tree->__items[index()]; }
    __place &operator++() { tree->__walked(); *this = tree->__at(index() + 1); return *this; }
    __place &operator--() { *this = tree->__at(index() - 1); return *this; }
    __place operator++(int) { __place old = *this; ++*this; return old; }
    __place operator--(int) { __place old = *this; --*this; return old; }
    bool operator==(const __place &other) { return index() == other.index(); }
    bool operator!=(const __place &other) { return index() != other.index(); }
};

template <class T> struct vector {
    __GROWING(vector, T)
    vector(long count) { __resize(*this, count, T()); }
    T *data() { return begin(); }
    __EMPLACE(emplace_back, push_back, T)
};

template <class T> struct deque {
    __GROWING(deque, T)
    deque(long count) { __resize(*this, count, T()); }
    void push_front(const T &item) { __insertCell(*this, 0, item); }
    void pop_front() { __removeCells(*this, 0, 1); }
    __EMPLACE(emplace_back, push_back, T)
};

// It has no `insert` or `erase`: here they would move the items under other iterators, and in a real list they do not.
template <class T> struct list {
    __SEQUENCE(list, T)
    list() {}
    void push_back(const T &item) { __insertCell(*this, size(), item); }
    void pop_back() { __removeCells(*this, size() - 1, size()); }
    void push_front(const T &item) { __insertCell(*this, 0, item); }
    void pop_front() { __removeCells(*this, 0, 1); }
    void clear() { __removeCells(*this, 0, size()); }
    __EMPLACE(emplace_back, push_back, T)
};

template <class T, int N> struct array {
    __SEQUENCE(array, T)
    array() { __fill_up(); }
    void __fill_up() { __resize(*this, N, T()); }
    void fill(const T &item) { for (T &cell : *this) cell = item; }
    T *data() { return begin(); }
};

struct string {
    __GROWING(string, char)
    static const size_t npos = -1;
    string(const char *text) { __format(*this, "%s", text); }
    string(const char *text, long count) { __format(*this, "%.*s", count, text); }
    size_t length();
    const char *c_str() { string *copy = new string(*this); copy->push_back(0); return copy->begin(); }
    string &append(const string &text) { for (int i = 0, n = text.size(); i < n; i++) push_back(text[i]); return *this; }
    string &append(long count, char letter) { return append(string(count, letter)); }
    string &operator+=(const string &text) { return append(text); }
    string &operator+=(char letter) { push_back(letter); return *this; }
    size_t __end(size_t first, size_t count) {
        if (first > size()) __fail("out_of_range", "basic_string");
        return count > size() - first ? size() : first + count;
    }
    string substr(size_t first = 0, size_t count = npos) { return string(begin() + first, begin() + __end(first, count)); }
    string &erase(size_t first, size_t count = npos) { __removeCells(*this, first, __end(first, count)); return *this; }
    string &insert(size_t first, const string &text) { return replace(first, 0, text); }
    string &insert(size_t first, size_t count, char letter) { return replace(first, 0, string(count, letter)); }
    string &replace(size_t first, size_t count, const string &text) {
        *this = substr(0, first).append(text).append(substr(__end(first, count)));
        return *this;
    }
    size_t find(const string &part, size_t first = 0) {
        for (size_t at = first; at + part.size() <= size() && at != npos; at++)
            if (substr(at, part.size()) == part) return at;
        return npos;
    }
    size_t find(char letter, size_t first = 0) { return find(string(1, letter), first); }
    size_t rfind(const string &part) {
        for (size_t at = size(); at != npos; at--)
            if (substr(at, part.size()) == part) return at;
        return npos;
    }
    size_t rfind(char letter) { return rfind(string(1, letter)); }
    int compare(const string &other) { return *this < other ? -1 : other < *this; }
};
void __format(string &to, const char *format, ...);
void __write(const string &text);

string operator+(string a, const string &b) { return a += b; }
string operator+(string a, char b) { return a += b; }
string operator+(char a, const string &b) { return string(1, a) += b; }
bool operator==(const char *a, const string &b) { return b == a; }
bool operator!=(const char *a, const string &b) { return b != a; }
template <class T> string __text(const char *format, T value) { string text; __format(text, format, value); return text; }
string to_string(int number) { return __text("%d", number); }
string to_string(unsigned number) { return __text("%u", number); }
string to_string(long number) { return __text("%ld", number); }
string to_string(size_t number) { return __text("%lu", number); }
string to_string(double number) { return __text("%f", number); }
long stol(const string &text) {
    long number;
    if (sscanf(text.c_str(), "%ld", &number) != 1) __fail("invalid_argument", "stoi");
    return number;
}
long stoll(const string &text) { return stol(text); }
int stoi(const string &text) {
    if (stol(text) != (int)stol(text)) __fail("out_of_range", "stoi");
    return stol(text);
}
double stod(const string &text) { return atof(text.c_str()); }

template <int N> struct bitset {
    typedef bool __item;
    bitset(size_t bits = 0) { for (int i = 0; i < N; i++, bits /= 2) __insertCell(*this, i, bits % 2 == 1); }
    size_t size();
    bool test(long index) { return (*this)[index]; }
    void set(long index, bool value = true) { (*this)[index] = value; }
    void set() { for (int i = 0; i < N; i++) set(i); }
    void reset(long index) { set(index, false); }
    void reset() { *this = bitset(); }
    void flip(long index) { set(index, !test(index)); }
    size_t count() { int sum = 0; for (int i = 0; i < N; i++) sum += test(i); return sum; }
    bool any() { return count() > 0; }
    bool none() { return count() == 0; }
    bool all() { return count() == N; }
    string to_string() { string text; for (int i = N - 1; i >= 0; i--) text += test(i) ? '1' : '0'; return text; }
};

#define __ADAPTER(Container) \
    Container __items; \
    size_t size() { return __items.size(); } \
    bool empty() { return __items.empty(); }

template <class T> struct stack {
    __ADAPTER(vector<T>)
    void push(const T &item) { __items.push_back(item); }
    void pop() { __items.pop_back(); }
    T &top() { return __items.back(); }
    __EMPLACE(emplace, push, T)
};

template <class T> struct queue {
    __ADAPTER(deque<T>)
    void push(const T &item) { __items.push_back(item); }
    void pop() { __items.pop_front(); }
    T &front() { return __items.front(); }
    T &back() { return __items.back(); }
    __EMPLACE(emplace, push, T)
};

template <class T, class Container = vector<T>, class Less = less<T> > struct priority_queue {
    __ADAPTER(Container)
    Less __less;
    priority_queue() {}
    priority_queue(Less less) : __less(less) {}
    void push(const T &item) { __items.push_back(item); __sift_up(__items.begin(), size() - 1, __less); }
    void pop() { if (empty()) __isEmpty(); __pop_heap(__items.begin(), size(), __less); __items.pop_back(); }
    T &top() { return __items.front(); }
    __EMPLACE(emplace, push, T)
};

// A set or a map is a sorted vector. The unordered ones are too, and say so when they are walked.
#define __TREE(Class, Item, key_of, walked) \
    typedef Item value_type; \
    typedef __place<Class, K, value_type> iterator, const_iterator; \
    __ADAPTER(vector<value_type>) \
    Less __less; \
    Class() {} \
    template <class I> Class(I first, I past) { insert(first, past); } \
    K &__key(value_type &item) { return key_of; } \
    void __walked() { walked; } \
    long __search(const K &key, bool passes_equal) { \
        long low = 0, high = size(); \
        while (low < high) { \
            long middle = (low + high) / 2; \
            K &other = __key(__items[middle]); \
            if (passes_equal ? !__less(key, other) : __less(other, key)) low = middle + 1; \
            else high = middle; \
        } \
        return low; \
    } \
    long __first_not_below(const K &key) { return __search(key, false); } \
    iterator __at(long index) { \
        if (index >= (long)size()) return {this, true}; \
        K &key = __key(__items[index]); \
        return {this, false, key, index - __first_not_below(key)}; \
    } \
    iterator begin() { if (size() > 1) __walked(); return __at(0); } \
    iterator end() { return {this, true}; } \
    iterator lower_bound(const K &key) { return __at(__search(key, false)); } \
    iterator upper_bound(const K &key) { return __at(__search(key, true)); } \
    __backwards<value_type> rbegin() { return __items.rbegin(); } \
    __backwards<value_type> rend() { return __items.rend(); } \
    size_t count(const K &key) { return __search(key, true) - __search(key, false); } \
    iterator find(const K &key) { return count(key) ? lower_bound(key) : end(); } \
    void clear() { __items.clear(); } \
    void reserve(long count) {} \
    size_t erase(K key) { size_t old = size(); __removeCells(__items, __search(key, false), __search(key, true)); return old - size(); } \
    iterator erase(iterator place) { long index = place.index(); __removeCells(__items, index, index + 1); return __at(index); } \
    pair<iterator, bool> insert(value_type item) { \
        long index = __search(__key(item), true); \
        bool is_new = __repeats || !count(__key(item)); \
        if (is_new) __insertCell(__items, index, item); \
        return {__at(is_new ? index : index - 1), is_new}; \
    } \
    template <class I> void insert(I first, I past) { for (; first != past; ++first) insert(*first); } \
    void __append(const value_type &item) { insert(item); } \
    __EMPLACE(emplace, insert, value_type) \
    bool operator==(const Class &other) { return __items == other.__items; } \
    bool operator<(const Class &other) { return __items < other.__items; } \
    __ORDERED(Class)

#define __SET(Class, repeats, walked) \
    template <class K, class Less = less<K> > struct Class { \
        static const bool __repeats = repeats; \
        __TREE(Class, K, item, walked) \
    };

#define __MAP(Class, walked) \
    template <class K, class V, class Less = less<K> > struct Class { \
        static const bool __repeats = false; \
        typedef pair<K, V> __entry; \
        __TREE(Class, __entry, item.first, walked) \
        V &operator[](const K &key) { \
            long index = __search(key, false); \
            if (index == size() || __less(key, __items[index].first)) __insertCell(__items, index, __entry(key, V())); \
            return __items[index].second; \
        } \
        V &at(const K &key) { if (!count(key)) __fail("out_of_range", "map::at"); return (*this)[key]; } \
    };

__SET(set, false, 0)
__SET(multiset, true, 0)
__SET(unordered_set, false, __hashOrder())
__MAP(map, 0)
__MAP(unordered_map, __hashOrder())
