// <iostream>, <iomanip>, <sstream> and <fstream>.

typedef long streamsize;

struct ios {
    static const int left = 1, right = 2, fixed = 4, scientific = 8, boolalpha = 16, hex = 32, oct = 64, dec = 128;
    static const int adjustfield = 3, floatfield = 12, in = 0, out = 0, app = 0, trunc = 0;
    static void sync_with_stdio(bool is_on) {}
    void tie(void *stream) {}
};
typedef ios ios_base;

struct __manipulator { char kind; int amount; };
const __manipulator endl = {'n'}, flush = {}, left = {'+', ios::left}, right = {'+', ios::right};
const __manipulator fixed = {'+', ios::fixed}, scientific = {'+', ios::scientific}, boolalpha = {'+', ios::boolalpha};
const __manipulator hex = {'+', ios::hex}, oct = {'+', ios::oct}, dec = {'+', ios::dec};
__manipulator setw(int width) { return {'w', width}; }
__manipulator setfill(char letter) { return {'f', letter}; }
__manipulator setprecision(int digits) { return {'p', digits}; }
__manipulator setiosflags(int flags) { return {'+', flags}; }

// One class reads and writes: on the console, on a string, or for cerr nowhere.
struct iostream : ios {
    string __text;
    bool __is_string = false, __is_muted = false, __has_failed = false, __has_ended = false;
    int __read = 0, __flags = 0, __width = 0, __precision = 6;
    char __fill = ' ';

    operator bool() { return !__has_failed; }
    bool fail() { return __has_failed; }
    bool good() { return !__has_failed && !__has_ended; }
    bool eof() { return __has_ended; }
    bool is_open() { return true; }
    void clear() { __has_failed = __has_ended = false; }
    void open(const string &name, int mode = 0) { __openFile(name.c_str()); }
    void close() {}
    void flush() {}
    string str() { return __text; }
    void str(const string &text) { __text = text; __read = 0; }
    void width(int width) { __width = width; }
    void precision(int digits) { __precision = digits; }
    void fill(char letter) { __fill = letter; }
    void unsetf(int flags) { __flags &= ~flags; }
    void setf(int flags, int field = 0) {
        if (flags & adjustfield) unsetf(adjustfield);
        if (flags & floatfield) unsetf(floatfield);
        if (flags & (hex | oct | dec)) unsetf(hex | oct);
        __flags |= flags;
    }

    iostream &__put(const string &text) {
        if (__is_string) __text += text;
        else if (!__is_muted) __write(text);
        return *this;
    }
    iostream &put(char letter) { return __put(string(1, letter)); }
    iostream &operator<<(const string &text) {
        int missing = __width - (int)text.size();
        __width = 0;
        if (missing <= 0) return __put(text);
        return __put(__flags & left ? text + string(missing, __fill) : string(missing, __fill) + text);
    }
    iostream &operator<<(const char *text) { return *this << string(text); }
    iostream &operator<<(void *pointer) { __refuse("cout << pointer"); return *this; }
    iostream &operator<<(char letter) { return *this << string(1, letter); }
    iostream &operator<<(unsigned char letter) { return *this << (char)letter; }
    iostream &operator<<(bool truth) { return __flags & boolalpha ? *this << (truth ? "true" : "false") : *this << (int)truth; }
    iostream &operator<<(int number) { return __flags & (hex | oct) ? *this << (unsigned)number : *this << to_string(number); }
    iostream &operator<<(long number) { return __flags & (hex | oct) ? *this << (size_t)number : *this << to_string(number); }
    iostream &operator<<(unsigned number) { return *this << (size_t)number; }
    iostream &operator<<(size_t number) { return *this << ::__text(__flags & hex ? "%lx" : __flags & oct ? "%lo" : "%lu", number); }
    iostream &operator<<(double number) {
        string text;
        __format(text, __flags & fixed ? "%.*f" : __flags & scientific ? "%.*e" : "%.*g", __precision, number);
        return *this << text;
    }
    template <int N> iostream &operator<<(bitset<N> &bits) { return *this << bits.to_string(); }
    iostream &operator<<(const __manipulator &change) {
        if (change.kind == 'n') put('\n');
        if (change.kind == 'w') __width = change.amount;
        if (change.kind == 'f') __fill = change.amount;
        if (change.kind == 'p') __precision = change.amount;
        if (change.kind == '+') setf(change.amount);
        return *this;
    }

    int peek() {
        int next = __has_failed ? EOF : !__is_string ? __peekByte(0) : __read < __text.size() ? (unsigned char)__text[__read] : EOF;
        if (next == EOF && !__has_failed) __has_ended = true;
        return next;
    }
    int get() {
        int next = peek();
        if (next == EOF) __has_failed = true;
        else if (__is_string) __read++;
        else __readByte();
        return next;
    }
    iostream &get(char &letter) { int next = get(); if (next != EOF) letter = next; return *this; }
    iostream &ignore(long most = 1, int last = EOF) { while (most-- > 0 && peek() != EOF && get() != last) {} return *this; }
    // False if nothing is left.
    bool __skip_spaces() {
        while (isspace(peek())) get();
        if (peek() == EOF) __has_failed = true;
        return !__has_failed;
    }
    // A number that cannot be read becomes 0.
    template <class T> iostream &__number(T &number, const char *letters, const char *format) {
        if (!__skip_spaces()) return *this;
        string text;
        while (peek() > 0 && (strchr(letters, peek()) || ((text.empty() || text.back() == 'e') && strchr("+-", peek())))) text += get();
        number = 0;
        __has_failed = sscanf(text.c_str(), format, &number) != 1;
        return *this;
    }
    template <class T> iostream &__integer(T &number) { return __number(number, "0123456789", "%ld"); }
    iostream &operator>>(int &number) { return __integer(number); }
    iostream &operator>>(long &number) { return __integer(number); }
    iostream &operator>>(unsigned &number) { return __integer(number); }
    iostream &operator>>(size_t &number) { return __integer(number); }
    iostream &operator>>(short &number) { return __integer(number); }
    iostream &operator>>(bool &truth) { return __integer(truth); }
    iostream &operator>>(float &number) { return __number(number, "0123456789.e", "%f"); }
    iostream &operator>>(double &number) { return __number(number, "0123456789.e", "%lf"); }
    iostream &operator>>(char &letter) { return __skip_spaces() ? get(letter) : *this; }
    iostream &operator>>(string &word) {
        if (!__skip_spaces()) return *this;
        word.clear();
        while (peek() != EOF && !isspace(peek())) word += get();
        return *this;
    }
    iostream &operator>>(char *word) { string text; if (*this >> text) strcpy(word, text.c_str()); return *this; }
    iostream &getline(char *line, long room) { string text; ::getline(*this, text); strcpy(line, text.substr(0, room - 1).c_str()); return *this; }
};
typedef iostream istream, ostream;

istream &getline(istream &stream, string &line, char end = '\n') {
    line.clear();
    if (stream.peek() == EOF) stream.get();
    while (stream.peek() != EOF && stream.peek() != end) line += stream.get();
    if (stream.peek() == end) stream.get();
    return stream;
}

struct stringstream : iostream {
    stringstream() { __is_string = true; }
    stringstream(const string &text) { __is_string = true; __text = text; }
};
typedef stringstream istringstream, ostringstream;

struct ofstream : iostream {
    ofstream() {}
    ofstream(const string &name, int mode = 0) { open(name); }
};
typedef ofstream ifstream;

struct __muted : iostream { __muted() { __is_muted = true; } };

istream cin;
ostream cout;
__muted cerr, clog;
