# Python's built-in names. A function whose body is `...` is a native.
# A class with `_make` is made by that function. One with `_is_partial` lacks methods of the real one.

def _type_of(value): ...
def _with_class(value, kind): ...
def _duplicate(value): ...
def _attribute_names(value): ...
def _get_attribute(value, name): ...
def _set_attribute(value, name, new): ...
def _int(value=0, base=10): ...
def _float(value=0): ...
def _str(value=""): ...
def _list(items=()): ...
def _tuple(items=()): ...
def _set(items=()): ...
def _range(start, stop, step): ...
def _keep(generator, items): ...
def _refuse(name): ...
def _write(text): ...
def _read_line(): ...
def _open_file(name): ...
def _sort_by(items, keys): ...
def _position(items, item): ...
def _discard(members, item): ...
def _update(members, items): ...
def _pop_any(members): ...
def _clear_set(members): ...
def _fields(pattern): ...
def _split(text, separator, most): ...
def isinstance(value, kind): ...
def issubclass(kind, base): ...
def repr(value): ...
def format(value, spec=""): ...
def hash(value): ...
def id(value): ...
def ord(letter): ...
def chr(code): ...

__name__ = "__main__"
_absent = []

def _drain(generator): _keep(generator, [item for item in generator])
def _items_of(value): return _list(value.__iter__())

class object:
    def __init__(self): pass
class NoneType: pass
class function: pass
class generator:
    def __next__(self): return next(self)
class type: _make = _type_of
class staticmethod:
    def __init__(self, function): self.function = function
class classmethod(staticmethod): pass
class property(staticmethod): _is_partial = True

class BaseException:
    _message = None
    args = ()
    def __init__(self, *args): self.args = args
    def __str__(self):
        if self._message is not None: return self._message
        return "" if not self.args else str(self.args[0]) if len(self.args) == 1 else str(self.args)
    def __repr__(self): return f"{type(self).__name__}({str(self)!r})"
class SystemExit(BaseException): pass
class KeyboardInterrupt(BaseException): pass
class Exception(BaseException): pass
class ArithmeticError(Exception): pass
class ZeroDivisionError(ArithmeticError): pass
class OverflowError(ArithmeticError): pass
class LookupError(Exception): pass
class IndexError(LookupError): pass
class KeyError(LookupError): pass
class RuntimeError(Exception): pass
class RecursionError(RuntimeError): pass
class NotImplementedError(RuntimeError): pass
class AssertionError(Exception): pass
class AttributeError(Exception): pass
class EOFError(Exception): pass
class ImportError(Exception): pass
class NameError(Exception): pass
class OSError(Exception): pass
class FileNotFoundError(OSError): pass
class StopIteration(Exception): pass
class TypeError(Exception): pass
class ValueError(Exception): pass
IOError = OSError

class int:
    _make = _int
    def bit_length(self): return len(f"{abs(self):b}") if self else 0
    def bit_count(self): return f"{self:b}".count("1")
class bool(int):
    def _make(value=False): return not not value
class float:
    _make = _float
    def is_integer(self): return self % 1 == 0

class tuple:
    _make = _tuple
    def count(self, wanted): return len([item for item in self if item == wanted])
    def index(self, item, start=0):
        place = _position(self[start:], item)
        if place is None: raise ValueError(f"{item!r} is not in {type(self).__name__}")
        return start + place

class range:
    def _make(start, stop=None, step=1): return _range(0, start, 1) if stop is None else _range(start, stop, step)
    index = tuple.index
    count = tuple.count

class list:
    _make = _list
    index = tuple.index
    count = tuple.count
    def __init__(self, items=()): self.extend(items)
    def append(self, item): ...
    def extend(self, items): ...
    def pop(self, index=-1): ...
    def copy(self): return _duplicate(self)
    def clear(self): del self[:]
    def insert(self, index, item): self[index:index] = [item]
    def reverse(self): self[:] = self[::-1]
    def sort(self, *, key=None, reverse=False): self[:] = sorted(self, key=key, reverse=reverse)
    def remove(self, item):
        place = _position(self, item)
        if place is None: raise ValueError("list.remove(x): x not in list")
        del self[place]

# What a dict's keys, values and items are. Each is a copy, which the real ones are not.
class _view(list):
    _is_partial = True
    def __repr__(self): return f"{type(self).__name__}({_list(self)})"
    def __eq__(self, other): _refuse("keys() ==")
class dict_keys(_view): pass
class dict_values(_view): pass
class dict_items(_view): pass

class dict:
    def _make(items=(), **named):
        made = {}
        made.update(items, **named)
        return made
    def __init__(self, items=()): self.update(items)
    def get(self, key, default=None): ...
    def keys(self): return _with_class(_list(self), dict_keys)
    def values(self): return _with_class([self[key] for key in self], dict_values)
    def items(self): return _with_class([(key, self[key]) for key in self], dict_items)
    def copy(self): return _duplicate(self)
    def update(self, items=(), **named):
        for key, value in items.items() if isinstance(items, dict) else items: self[key] = value
        for key in named: self[key] = named[key]
    def setdefault(self, key, default=None):
        if key not in self: self[key] = default
        return self[key]
    def pop(self, key, default=_absent): return list.pop(self, key) if key in self or default is _absent else default
    def popitem(self):
        if not self: raise KeyError("'popitem(): dictionary is empty'")
        key = _list(self)[-1]
        return key, self.pop(key)
    def clear(self):
        for key in _list(self): del self[key]
    @staticmethod
    def fromkeys(keys, value=None): return {key: value for key in keys}

def _as_set(items): return items if isinstance(items, set) else _set(items)

class set:
    _make = _set
    _is_partial = True
    def add(self, item): ...
    def discard(self, item): _discard(self, item)
    def remove(self, item):
        if not _discard(self, item): raise KeyError(repr(item))
    def pop(self): return _pop_any(self)
    def clear(self): _clear_set(self)
    def copy(self): return _set(self)
    def update(self, *others):
        for other in others: _update(self, other)
    def union(self, *others):
        made = _set(self)
        made.update(*others)
        return made
    def intersection(self, other, *more):
        shared = self & other if isinstance(other, set) else {item for item in other if item in self}
        return shared.intersection(*more) if more else shared
    def difference(self, other, *more):
        left = self - other if isinstance(other, set) else _set(self)
        for items in more if isinstance(other, set) else (other, *more): left.difference_update(items)
        return left
    def difference_update(self, other): self -= _as_set(other)
    def intersection_update(self, other): self &= _as_set(other)
    def symmetric_difference(self, other): return self ^ _as_set(other)
    def issubset(self, other): return self <= _as_set(other)
    def issuperset(self, other): return self >= _as_set(other)
    def isdisjoint(self, other): return not self & _as_set(other)

class frozenset(set):
    def _make(items=()): return _with_class(_set(items), frozenset)
    def __repr__(self): return "frozenset({" + ", ".join([repr(item) for item in self]) + "})" if self else "frozenset()"

class str:
    _make = _str
    def join(self, items): ...
    def upper(self): ...
    def lower(self): ...
    def isdigit(self): ...
    def isalpha(self): ...
    def isalnum(self): ...
    def isspace(self): ...
    isdecimal = isnumeric = isdigit
    def isupper(self): return self == self.upper() != self.lower()
    def islower(self): return self == self.lower() != self.upper()
    def capitalize(self): return self[:1].upper() + self[1:].lower()
    def swapcase(self): return "".join([letter.lower() if letter.isupper() else letter.upper() for letter in self])
    def title(self): return "".join([letter.lower() if self[at - 1:at].isalpha() else letter.upper() for at, letter in enumerate(self)])
    def split(self, sep=None, maxsplit=-1): return _split(self, sep, maxsplit)
    def splitlines(self): return self.removesuffix("\n").split("\n") if self else []
    def partition(self, sep):
        before, *after = self.split(sep, 1)
        return (before, sep, after[0]) if after else (self, "", "")
    def replace(self, old, new, count=-1): return new.join(self.split(old, count) if old else ["", *self, ""])
    def count(self, part): return len(self.split(part)) - 1 if part else len(self) + 1
    def find(self, part, start=0, end=None):
        if part not in self[start:end]: return -1
        return len(self[:start]) + (len(self[start:end].split(part, 1)[0]) if part else 0)
    def rfind(self, part): return len(self) - len(part) - self[::-1].find(part[::-1]) if part in self else -1
    def index(self, part, start=0):
        if part not in self[start:]: raise ValueError("substring not found")
        return self.find(part, start)
    def startswith(self, part, start=0): return any(self[start:][:len(one)] == one for one in ([part] if type(part) is str else part))
    def endswith(self, part): return any(self[len(self) - len(one):] == one for one in ([part] if type(part) is str else part))
    def removeprefix(self, part): return self[len(part):] if self.startswith(part) else self
    def removesuffix(self, part): return self[:len(self) - len(part)] if self.endswith(part) else self
    def lstrip(self, letters=None):
        at = 0
        while at < len(self) and (self[at].isspace() if letters is None else self[at] in letters): at += 1
        return self[at:]
    def rstrip(self, letters=None): return self[::-1].lstrip(letters)[::-1]
    def strip(self, letters=None): return self.lstrip(letters).rstrip(letters)
    def ljust(self, width, fill=" "): return self + fill * (width - len(self))
    def rjust(self, width, fill=" "): return fill * (width - len(self)) + self
    def center(self, width, fill=" "):
        missing = width - len(self)
        return (fill * (missing // 2 + (missing & width & 1)) + self).ljust(width, fill)
    def zfill(self, width): return self[0] + self[1:].rjust(width - 1, "0") if self[:1] in ("+", "-") else self.rjust(width, "0")
    def format(self, *values, **named): return _fill_in(self, values, named, iter(range(1000)))

def _fill_in(pattern, values, named, places):
    parts = []
    for text, name, is_repr, spec in _fields(pattern):
        parts.append(text)
        if name is None: continue
        key, *path = name.replace("]", "").replace("[", ".[").split(".")
        value = values[int(key) if key else next(places)] if key == "" or key.isdigit() else named[key]
        for step in path:
            value = getattr(value, step) if step[0] != "[" else value[int(step[1:]) if step[1:].isdigit() else step[1:]]
        parts.append(format(repr(value) if is_repr else value, _fill_in(spec, values, named, places) if "{" in spec else spec))
    return "".join(parts)

# A file is the input when it is read, and the output when it is written.
class _file:
    _is_partial = True
    def write(self, text):
        _write(text)
        return len(text)
    def writelines(self, lines): self.write("".join(lines))
    def readline(self):
        line = _read_line()
        return "" if line is None else line + "\n"
    def readlines(self): return list(self.__iter__())
    def read(self): return "".join(self.__iter__())
    def __iter__(self):
        while line := self.readline(): yield line
    def flush(self): pass
    def close(self): pass

def open(name, mode="r", encoding=None):
    _open_file(name)
    return _file()

def print(*values, sep=" ", end="\n", file=None, flush=False):
    text = (" " if sep is None else sep).join([_str(value) for value in values]) + ("\n" if end is None else end)
    _write(text) if file is None else file.write(text)

def input(prompt=""):
    _write(str(prompt))
    line = _read_line()
    if line is None: raise EOFError("EOF when reading a line")
    return line

# Many courses read numbers with `eval(input())`.
def eval(text):
    text = text.strip()
    if text[:1] == "[" and text[-1:] == "]" and "[" not in text[1:]:
        return [eval(part) for part in text[1:-1].split(",") if part.strip()]
    if text[:1] == "(" and text[-1:] == ")" and "(" not in text[1:]: return eval(text[1:-1])
    if "," in text and "[" not in text and "(" not in text: return tuple([eval(part) for part in text.rstrip(",").split(",")])
    digits = text[1:] if text[:1] == "-" else text
    if digits.isdigit() and (digits[0] != "0" or len(digits) == 1): return int(text)
    if "." in digits and digits.replace(".", "", 1).isdigit(): return float(text)
    _refuse("eval(" + repr(text) + ")")

def exit(status=None): raise SystemExit(status)
quit = exit

def abs(number): return abs(number)
def len(items): return len(items)
def bin(number): return f"{number:#b}"
def oct(number): return f"{number:#o}"
def hex(number): return f"{number:#x}"
def divmod(a, b): return a // b, a % b
def callable(value): return isinstance(value, (function, type)) or hasattr(value, "__call__")

def pow(base, power, modulus=None):
    if modulus is None: return base ** power
    if power < 0: _refuse("pow(a, -1, m)")
    result = 1 % modulus
    for bit in f"{power:b}": result = result * result * (base if bit == "1" else 1) % modulus
    return result

def round(number, ndigits=None):
    if ndigits is None: return number + 0 if isinstance(number, int) else int(f"{number:.0f}")
    if ndigits >= 0: return number + 0 if isinstance(number, int) else float(f"{number:.{ndigits}f}")
    tens, rest = divmod(number, 10 ** -ndigits)
    return (tens + (2 * rest + tens % 2 > 10 ** -ndigits)) * 10 ** -ndigits

def getattr(value, name, default=_absent):
    try: return _get_attribute(value, name)
    except AttributeError:
        if default is _absent: raise
        return default
def hasattr(value, name): return getattr(value, name, getattr) is not getattr
setattr = _set_attribute

def iter(items): return items if type(items) is generator else (item for item in items)

def next(items, default=_absent):
    if type(items) is not generator: raise TypeError(f"'{type(items).__name__}' object is not an iterator")
    for item in items: return item
    if default is _absent: raise StopIteration
    return default

def enumerate(items, start=0):
    for item in items:
        yield start, item
        start += 1

def zip(*sources):
    sources = [iter(source) for source in sources]
    while sources:
        row = []
        for source in sources:
            for item in source: break
            else: return
            row.append(item)
        yield tuple(row)

def reversed(items):
    if type(items) is generator: raise TypeError("'generator' object is not reversible")
    if isinstance(items, dict): items = list(items)
    return (items[at] for at in range(len(items) - 1, -1, -1) if at < len(items))

def map(change, items, *more): return (change(*row) for row in zip(items, *more)) if more else (change(item) for item in items)
def filter(test, items): return (item for item in items if (item if test is None else test(item)))

def any(items):
    for item in items:
        if item: return True
    return False

def all(items):
    for item in items:
        if not item: return False
    return True

def sum(items, start=0):
    for item in items: start = start + item
    return start

def _best(name, values, key, default):
    best = best_key = _absent
    for item in values[0] if len(values) == 1 else values:
        item_key = item if key is None else key(item)
        if best is _absent or (item_key < best_key if name == "min" else item_key > best_key): best, best_key = item, item_key
    if best is _absent and default is _absent: raise ValueError(name + "() arg is an empty sequence")
    return default if best is _absent else best
def min(*values, key=None, default=_absent): return _best("min", values, key, default)
def max(*values, key=None, default=_absent): return _best("max", values, key, default)

def sorted(items, *, key=None, reverse=False):
    items = _list(items)
    keys = items if key is None else [key(item) for item in items]
    return _sort_by(items[::-1], keys[::-1])[::-1] if reverse else _sort_by(items, keys)

