# The modules. Each is a class, whose functions are called without an object.

def _sqrt(x): ...
def _floor(x): ...
def _ceil(x): ...
def _exp(x): ...
def _log(x): ...
def _log2(x): ...
def _log10(x): ...
def _sin(x): ...
def _cos(x): ...
def _tan(x): ...
def _atan2(y, x): ...
def _hypot(x, y): ...
def _random(): ...
def _seconds(): ...
def _now(): ...
def _note_doctests(): ...
def _skip_doctests(*arguments, **options): _note_doctests()

def _real(x, lowest=None, may_equal=False):
    if isinstance(x, str): raise TypeError("must be real number, not str")
    if lowest is not None and (x < lowest or x == lowest and not may_equal): raise ValueError("math domain error")
    return float(x)

class _module_math:
    pi, e, inf, nan = 3.141592653589793, 2.718281828459045, float("inf"), float("nan")
    def sqrt(x): return _sqrt(_real(x, 0, True))
    def floor(x): return x + 0 if isinstance(x, int) else int(_floor(_real(x)))
    def ceil(x): return x + 0 if isinstance(x, int) else int(_ceil(_real(x)))
    def trunc(x): return int(x)
    def fabs(x): return abs(_real(x))
    def pow(x, y): return _real(x) ** y
    def exp(x): return _exp(_real(x))
    def log(x, base=None): return _log(_real(x, 0)) / (1 if base is None else _log(_real(base, 0)))
    def log2(x): return _log2(_real(x, 0))
    def log10(x): return _log10(_real(x, 0))
    def sin(x): return _sin(_real(x))
    def cos(x): return _cos(_real(x))
    def tan(x): return _tan(_real(x))
    def atan2(y, x): return _atan2(_real(y), _real(x))
    def hypot(x, y): return _hypot(_real(x), _real(y))
    def isinf(x): return abs(x) == _module_math.inf
    def isnan(x): return x != x
    def prod(items, start=1): return _module_functools.reduce(lambda a, b: a * b, items, start)
    def perm(n, k=None):
        if n < 0 or k is not None and k < 0: raise ValueError("n and k must be non-negative integers")
        return _module_math.prod(range(n, 0 if k is None else n - k, -1))
    def factorial(n): return _module_math.perm(n)
    def comb(n, k): return _module_math.perm(n, k) // _module_math.perm(k)
    def gcd(a, b):
        while b: a, b = b, a % b
        return abs(a)
    def lcm(a, b): return abs(a * b) // _module_math.gcd(a, b) if a and b else 0
    def isqrt(n):
        root = n if _real(n, 0, True) else 0
        while root * root > n: root = (root + n // root) // 2
        return root

class _muted(_file):
    def write(self, text): return len(text)

class _module_sys:
    argv, maxsize = ["program.py"], 2 ** 63 - 1
    stdin, stdout, stderr = _file(), _file(), _muted()
    exit = exit
    def setrecursionlimit(limit): ...

class _module_os:
    name, linesep = "posix", "\n"
    def system(command): return 0

class _module_time:
    time = _now
    perf_counter = process_time = monotonic = _seconds
    def sleep(seconds): pass

class _module_doctest: testmod = _skip_doctests
class _module_timeit: default_timer = _seconds

class timedelta:
    _is_partial = True
    def __init__(self, seconds=0): self.all, self.seconds, self.microseconds = seconds, int(seconds), int(seconds % 1 * 1e6)
    def total_seconds(self): return self.all
    def __str__(self): return f"{self.seconds // 3600}:{self.seconds // 60 % 60:02}:{self.seconds % 60:02}.{self.microseconds:06}"

class _module_datetime:
    class datetime:
        _is_partial = True
        def __init__(self, seconds): self.seconds = seconds
        @classmethod
        def now(kind): return kind(_seconds())
        def __sub__(self, other): return timedelta(self.seconds - other.seconds)
        def __str__(self): return "2025-01-01 0" + str(timedelta(self.seconds))

class _module_random:
    random = _random
    def seed(seed=None): pass
    def uniform(low, high): return low + (high - low) * _random()
    def choice(items): return items[int(_random() * len(items))]
    def randrange(*bounds): return _module_random.choice(range(*bounds))
    def randint(low, high): return _module_random.choice(range(low, high + 1))
    def shuffle(items): items[:] = sorted(items, key=lambda item: _random())
    def sample(items, k):
        if k > len(items): raise ValueError("Sample larger than population or is negative")
        return sorted(items, key=lambda item: _random())[:k]

def _deep_copy(value, copies):
    if isinstance(value, (int, float, str, NoneType, function, type, range)): return value
    if id(value) in copies: return copies[id(value)]
    if type(value) is tuple: return tuple([_deep_copy(item, copies) for item in value])
    copy = copies[id(value)] = _duplicate(value)
    if isinstance(value, (list, dict)):
        for key in range(len(value)) if isinstance(value, list) else value: copy[key] = _deep_copy(value[key], copies)
    for name in _attribute_names(value): _set_attribute(copy, name, _deep_copy(_get_attribute(value, name), copies))
    return copy

class _module_copy:
    copy = _duplicate
    def deepcopy(value): return _deep_copy(value, {})

def _picks(items, count, first, advance):
    if count == 0: yield ()
    places = [first] if count > 0 else []
    while places:
        if places[-1] >= len(items):
            places.pop()
            if places: places[-1] += 1
        elif len(places) < count: places.append(places[-1] + advance)
        else:
            yield tuple([items[place] for place in places])
            places[-1] += 1

def _arrangements(chosen, rest, count):
    if count == 0: yield chosen
    elif count == 1:
        for item in rest: yield chosen + (item,)
    else:
        for at in range(len(rest)): yield from _arrangements(chosen + (rest[at],), rest[:at] + rest[at + 1:], count - 1)

def _product(chosen, sources):
    if not sources: yield chosen
    else:
        for item in sources[0]: yield from _product(chosen + (item,), sources[1:])

class _module_itertools:
    def permutations(items, r=None):
        items = tuple(items)
        return _arrangements((), items, len(items) if r is None else r)
    def combinations(items, r): return _picks(tuple(items), r, 0, 1)
    def combinations_with_replacement(items, r): return _picks(tuple(items), r, 0, 0)
    def product(*sources, repeat=1): return _product((), [tuple(source) for source in sources] * repeat)
    def chain(*sources): return (item for source in sources for item in source)
    chain.from_iterable = lambda sources: (item for source in sources for item in source)
    def count(start=0, step=1):
        while True:
            yield start
            start += step
    def repeat(item, times=2 ** 62): return (item for _ in range(times))
    def cycle(items):
        items = list(items)
        while items: yield from items
    def islice(items, *bounds):
        start, stop, step = (0, bounds[0], 1) if len(bounds) == 1 else (*bounds, 1)[:3]
        for at, item in zip(range(2 ** 62 if stop is None else stop), items):
            if at >= start and (at - start) % step == 0: yield item
    def accumulate(items, func=lambda a, b: a + b):
        total = _absent
        for item in items:
            total = item if total is _absent else func(total, item)
            yield total

def _cached(function):
    results = {}
    def remembering(*arguments):
        if arguments not in results: results[arguments] = function(*arguments)
        return results[arguments]
    remembering.cache_clear = results.clear
    return remembering

class _module_functools:
    cache = _cached
    def lru_cache(maxsize=128): return _cached(maxsize) if isinstance(maxsize, function) else _cached
    def wraps(wrapped): return lambda wrapper: wrapper
    def partial(function, *first, **named): return lambda *rest, **more: function(*first, *rest, **named, **more)
    def reduce(combine, items, total=_absent):
        for item in items: total = item if total is _absent else combine(total, item)
        if total is _absent: raise TypeError("reduce() of empty iterable with no initial value")
        return total
    def cmp_to_key(compare):
        class Key:
            def __init__(self, item): self.item = item
            def __lt__(self, other): return compare(self.item, other.item) < 0
        return Key

class _module_operator:
    add, sub, mul = lambda a, b: a + b, lambda a, b: a - b, lambda a, b: a * b
    def itemgetter(key, *more): return lambda items: tuple([items[one] for one in (key, *more)]) if more else items[key]
    def attrgetter(name): return lambda value: getattr(value, name)

class _module_collections:
    class deque(list):
        _is_partial = True
        def appendleft(self, item): self.insert(0, item)
        def popleft(self): return self.pop(0)
        def __repr__(self): return f"deque({_list(self)})"
    class OrderedDict(dict):
        _is_partial = True
        def __repr__(self): return f"OrderedDict({_list(self.items())})"
    class Counter(dict):
        _is_partial = True
        def __missing__(self, key): return 0
        def update(self, items):
            for item in items: self[item] += items[item] if isinstance(items, dict) else 1
        def most_common(self, count=None): return sorted(self.items(), key=lambda pair: -pair[1])[:count]
        def __repr__(self): return f"Counter({dict(self.most_common())})"
    def defaultdict(make=None):
        class defaultdict(dict):
            def __missing__(self, key):
                if make is None: raise KeyError(repr(key))
                return self.setdefault(key, make())
            def __repr__(self): return f"defaultdict({make!r}, {dict(self)})"
        return defaultdict()
    def namedtuple(name, fields):
        fields = fields.replace(",", " ").split() if isinstance(fields, str) else list(fields)
        class namedtuple(tuple):
            _is_partial = True
            def _make(*values, **named): return _with_class(values + tuple([named[field] for field in fields[len(values):]]), namedtuple)
            def __repr__(self): return name + "(" + ", ".join([f"{field}={value!r}" for field, value in zip(fields, self)]) + ")"
        for at, field in enumerate(fields): setattr(namedtuple, field, property(_module_operator.itemgetter(at)))
        return namedtuple

def _rise(heap, top, at):
    while at > top and heap[at] < heap[(at - 1) // 2]:
        heap[at], heap[(at - 1) // 2] = heap[(at - 1) // 2], heap[at]
        at = (at - 1) // 2

# To a leaf and back up, as CPython does: equal items come out in the same order.
def _sink(heap, top):
    at = top
    while (child := 2 * at + 1) < len(heap):
        if child + 1 < len(heap) and not heap[child] < heap[child + 1]: child += 1
        heap[at], heap[child] = heap[child], heap[at]
        at = child
    _rise(heap, top, at)

class _module_heapq:
    def heappush(heap, item):
        heap.append(item)
        _rise(heap, 0, len(heap) - 1)
    def heappop(heap):
        least = heap.pop()
        if heap:
            least, heap[0] = heap[0], least
            _sink(heap, 0)
        return least
    def heapify(heap):
        for top in range(len(heap) // 2 - 1, -1, -1): _sink(heap, top)

def _pretty(value, indent, after):
    text = repr(value)
    if "{" in text: _refuse("pprint({…})")
    if len(text) <= 80 - indent - after or not isinstance(value, (list, tuple)): return text
    parts = [_pretty(item, indent + 1, after + 1 if at == len(value) - 1 else 1) for at, item in enumerate(value)]
    return text[0] + (",\n" + " " * (indent + 1)).join(parts) + text[-1]

class _module_pprint:
    def pprint(value): print(_pretty(value, 0, 0))

class _module_string:
    ascii_lowercase, ascii_uppercase, digits = "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"
    ascii_letters = ascii_lowercase + ascii_uppercase

class _module_typing:
    List = Tuple = Dict = Set = Deque = Optional = Union = Any = Callable = Iterable = Iterator = Generator = Sequence = object

class _module___future__: annotations = print_function = division = None
