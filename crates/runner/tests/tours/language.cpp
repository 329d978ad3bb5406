#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
using Board = vector<vector<int>>;
#define rep(i, n) for (int i = 0; i < (int)(n); ++i)

const int N = 4, INF = 0x3f3f3f3f;
int calls, map_[N][N];

struct Item {
    int weight, value = 7;
    string name;
    bool operator<(const Item &other) const { return weight < other.weight; }
};
ostream &operator<<(ostream &out, const Item &item) { return out << item.name << ':' << item.value; }

class Counter {
    friend int peek(Counter &);
    int *cells;
    static int made;
public:
    int size;
    Counter(int size = 2);
    ~Counter() { delete[] cells; }
    int &operator[](int index) { return cells[index]; }
    Counter &grow() { this->size++; return *this; }
    static int count() { return made; }
};
int Counter::made = 100;
Counter::Counter(int size) : cells(new int[size]()), size(size) { made++; }
int peek(Counter &counter) { return counter.cells[1]; }

struct Shape { int sides; Shape(int sides) : sides(sides) {} };
struct Square : public Shape { Square() : Shape(4) {} int twice() { return 2 * sides; } };
enum class Colour { Red, Green };
struct Later { bool operator()(const pair<int, int> &a, const pair<int, int> &b) { return a.first > b.first; } };

template <typename T> T largest(vector<T> items) { return *max_element(items.begin(), items.end()); }
template <class T, int Size> struct Ring { T cells[Size]; T at(int index) { return cells[index % Size]; } };
int bump() { return ++calls; }
void add(int &total, int amount = 5) { total += amount; }
void change(Board copy, Board &same) { copy[0][0] = 1; same[0][1] = 2; }
void show(int) { cout << "int "; }
void show(double) { cout << "double "; }
void show(const string &) { cout << "string "; }
template <class C> void print(const C &items) { for (const auto &item : items) cout << item << ' '; cout << endl; }

int main() {
    cin.tie(nullptr);
    int n, total = 1; string word, line; char letter; double real; ll big;
    cin >> n >> word >> letter;
    cin.ignore();
    cin >> real >> big;
    getline(cin, line);
    cout << n << word << letter << real << ' ' << big << '[' << line << "]\n";
    while (cin >> word) cout << word.size() << ',';
    add(total); add(total, 2);
    cout << total << ' ' << bump() << calls << bump() << ' ' << calls + bump() << endl;
    Board board(N, vector<int>(N, -1));
    change(board, board);
    print(board[0]);
    show('a'); show(1.5f); show("text");
    vector<Item> items;
    rep(i, 40) items.push_back({i * 7 % 5, i, string(1, 'a' + i % 26)});
    sort(items.begin(), items.end());
    print(items);
    sort(items.rbegin(), items.rend(), [](auto &a, auto &b) { return a.value % 3 < b.value % 3; });
    print(items);
    priority_queue<pair<int, int>, vector<pair<int, int>>, Later> soonest;
    priority_queue<int> largestFirst;
    rep(i, 12) { soonest.push({i * 5 % 3, i}); largestFirst.push(i * 5 % 7); }
    for (; !soonest.empty(); soonest.pop(), largestFirst.pop()) cout << soonest.top().second << '/' << largestFirst.top() << ' ';
    map<string, vector<int>> groups = {{"z", {1}}};
    groups["b"].push_back(2); groups["b"].emplace_back(3);
    for (auto &[name, members] : groups) { cout << name << '='; print(members); }
    set<int> seen{5, 1, 3, 8};
    seen.insert(4); seen.erase(3);
    for (set<int>::iterator it = seen.begin(); it != seen.end();) if (*it == 4) seen.erase(it++); else ++it;
    print(seen);
    map<int, int>::iterator place;
    map<int, int> tally; tally[2]++; tally[2] += 3;
    place = tally.find(2);
    unordered_set<int> used; used.insert(2);
    cout << place->second << *seen.rbegin() << *seen.lower_bound(2) << used.count(2) << (used.find(3) == used.end()) << endl;
    set<vector<int>> lists = {{2, 1}, {1, 2}, {2, 1}};
    vector<vector<int>> ordered(lists.begin(), lists.end());
    print(ordered[0]);
    string text = "cab";
    sort(text.begin(), text.end());
    do cout << text << ' '; while (next_permutation(text.begin(), text.end()));
    text += 'x'; text = text.substr(1, 2) + "-" + to_string(42) + text[0];
    text.insert(1, "__"); text.erase(0, 1); text.pop_back();
    printf("%s %d %d\n", text.c_str(), (int)text.find("4"), text.find('q') == string::npos);
    stack<int> pile; queue<pair<int, int> > waiting; deque<int> both{2};
    pile.push(1); pile.push(2); waiting.push(make_pair(3, 4)); both.push_front(1);
    cout << pile.top() << waiting.front().second << both.back() << largest(vector<double>{1.5, 2.25}) << endl;
    function<int(int)> fib = [&](int k) -> int { total++; return k < 2 ? k : fib(k - 1) + fib(k - 2); };
    auto frozen = [=]() { return total; };
    auto count = [&](auto &&self, int k) -> int { return k ? 1 + self(self, k - 1) : 0; };
    cout << fib(10) << ' ' << total << ' ' << frozen() << ' ' << count(count, 5) << endl;
    Counter counter(3), more[2];
    counter[1] = 9;
    Square square;
    Ring<char, 2> ring = {{'x', 'y'}};
    Colour colour = Colour::Green;
    cout << peek(counter) << counter.grow().grow().size << Counter::count() << square.twice() << ring.at(3) << (colour == Colour::Green) << endl;
    int **rows = new int *[2];
    rep(i, 2) rows[i] = new int[3]{i, 7};
    fill(map_[0], map_[0] + N * N, INF);
    array<int, 3> three = {4, 5};
    bitset<6> bits(5);
    bits[4] = 1;
    cout << rows[1][0] + rows[1][1] + rows[1][2] << ' ' << map_[3][3] << ' ' << three[1] + three[2] << ' ' << bits << ' ' << min({3, 1, 2}) << endl;
    vector<int> v(6);
    iota(v.begin(), v.end(), 1);
    v.erase(v.begin() + 1); v.insert(v.begin(), 9); reverse(v.begin() + 1, v.end()); swap(v[0], v.back());
    print(v);
    cout << accumulate(v.begin(), v.end(), 0LL) << ' ' << v.size() - 7 << ' ' << (v == v) << (v < board[0]) << endl;
    cout << setw(5) << 42 << '|' << left << setw(4) << "ab" << '|' << right << setfill('0') << setw(3) << 7 << ' ' << 1e6 << ' ' << 1.0 / 3;
    cout << fixed << setprecision(2) << ' ' << 2.675 << ' ' << boolalpha << true << ' ' << hex << 255 << dec << ' ' << char('a' + 1) << "\n";
    stringstream stream("12 x 3.5");
    stream >> n >> letter >> real;
    ostringstream out;
    out << n + 1 << letter << real;
    for (int step : {1, -1}) cout << out.str() << step * numeric_limits<int>::max() << "\n";
}
