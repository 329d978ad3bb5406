"""Most of what a first course covers."""
import copy, heapq, itertools, math, sys
from collections import Counter, defaultdict, deque, namedtuple
from functools import lru_cache, reduce
from pprint import pprint
from typing import List, Optional

calls = 0


def bump():
    global calls
    calls += 1
    return calls


def options(a, b=2, *rest, c=3, **named):
    return a, b, rest, c, named


def counter():
    count = 0

    def step(by: int = 1) -> int:
        nonlocal count
        count += by
        return count

    return step


def queens(n, placed=()):
    if len(placed) == n:
        yield placed
        return
    for col in range(n):
        if all(col != c and abs(col - c) != len(placed) - r for r, c in enumerate(placed)):
            yield from queens(n, placed + (col,))


class Shape:
    made = 0

    def __init__(self, name):
        self.name = name
        Shape.made += 1

    def __repr__(self):
        return f"<{self.name}>"

    def __lt__(self, other):
        return self.area < other.area

    def __eq__(self, other):
        return self.name == other.name

    @staticmethod
    def unit():
        return Square(1)

    @classmethod
    def kind(cls):
        return cls.__name__


class Square(Shape):
    def __init__(self, side):
        super().__init__("square%d" % side)
        self.side = side
        self.cells = [[0] * side for _ in range(side)]

    @property
    def area(self):
        return self.side ** 2


class Stuck(Exception):
    pass


def risky(k):
    try:
        if k == 0:
            raise Stuck("no way")
        result = [1, 2, 3][k] // (k - 1)
    except (IndexError, ZeroDivisionError) as error:
        return type(error).__name__
    else:
        return result
    finally:
        print("finally", end=" ")


@lru_cache(maxsize=None)
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def main():
    n, word, *rest = input("first: ").split()
    print(int(n) + 1, word, rest, sys.stdin.read().split()[:2])
    print(calls + bump() + calls, options(1), options(1, 2, 3, c=4, d=5), options(*[1, 2], **{"c": 0}))
    step = counter()
    print(step(), step(by=5), [f() for f in [lambda: i for i in range(2)]], list(queens(4)), next(queens(6)))
    shared = [[0] * 2] * 2
    shared[0][1] = 1
    items: List[int] = list(range(10, 0, -3))
    items[1:2] = [7, 8]
    items.insert(-1, 0); items += (5,); del items[0]
    print(shared, items, items[::-2], items[-2:], items.pop(1), items.index(5), sorted(items, key=lambda x: x % 3, reverse=True))
    a, (b, c) = 1, "xy"
    a, b = b, a
    print(a, b, c, 0 <= b < 2, b and "yes" or "no", None is None, 3 not in items, (1,) + (2,), sep="|", end="!\n")
    print({5, 100, 17, 64, 8}, set(range(20)) - {3, 4} - set(range(8, 15)), {(1, 2), (0, 5), (3, 1)}, {x * 37 % 50 for x in range(12)})
    members = set()
    for x in [9, 1, 17, 25, 33, 2, 41]:
        members.add(x)
        members.discard(x - 16)
    print(members, members | {7}, members & {33, 2, 0}, members.pop(), members ^ {2, 3}, frozenset([1]) in {frozenset([1])})
    table = {"b": 1, "a": 2}
    table[(0, 1)] = table.pop("b")
    table.setdefault("c", []).append(3)
    groups = defaultdict(list)
    groups[1].append("x")
    print(table, list(table.items())[0], table.get(9, "none"), table.keys(), dict(groups), Counter("banana").most_common(2), dict(zip("ab", range(2))))
    shapes = sorted([Square(3), Shape.unit(), Square(2)])
    twin = copy.deepcopy(shapes[1])
    twin.cells[0][0] = 1
    print(shapes, max(shapes), Shape.made, twin == shapes[1], shapes[1].cells, twin.kind(), isinstance(twin, Shape), str(twin))
    for k in range(3, -1, -1):
        try:
            print(risky(k))
        except Stuck as error:
            print("stuck:", error)
    for k in range(3):
        if k == 5:
            break
    else:
        print("no break", k)
    print(fib(90), 2 ** 100, -7 // 2, -7 % 3, 7 / 2, 10 ** 20 / 3, 1e16, 0.1 + 0.2, round(2.5), round(2.675, 2), divmod(-7, 2), math.factorial(25), math.comb(64, 8), ~5 & 0xFF, True + 1)
    print(f"{b:>4}|{a!r:^7}|{3.14159:08.3f}|{1234567:,}|{b=}|{'x':*<{b + 2}}|{{}}|{255:#x}", "{1}{0:3d}{k:.1%}".format(1, "a", k=0.256), "%-3s|%03d|%5.1f%%" % ("a", 7, 2.25))
    text = " Queen, 皇后 "
    print(text.strip().split(", "), text.upper(), len(text), text.find("e"), text.replace("e", "", 1), "ab".center(7, "-"), "7".zfill(3), "-".join(map(str, items)), repr("it's\n"), chr(ord("a") + 1))
    print(list(itertools.permutations("abc", 2)), list(itertools.combinations(range(4), 2)), list(itertools.product([0, 1], repeat=2)), list(itertools.chain.from_iterable(shared)))
    heap, waiting, point = [], deque([1]), namedtuple("Point", "x y")(1, y=2)
    for k in range(8):
        heapq.heappush(heap, (k * 5 % 3, -k))
    waiting.appendleft(0)
    print(heapq.heappop(heap), heap, waiting.popleft(), waiting, point, point.y, reduce(lambda x, y: x * y, range(1, 6)), list(zip(*shared)), list(reversed(items)), min(items, default=0), sum(x for x in items if x > 4))
    pprint([[k] * 12 for k in range(3)])
    while (k := k - 3) > 0:
        print(k, *items)
    sys.exit()
    print("never")


if __name__ == "__main__":
    main()
print([eval(text) for text in ["8", " -3 ", "2.5", "1,2", "[1, 2]", "(0, 0)", "[]"]])
