// Lists, queues, sets and maps. Each walks its items in the order that OpenJDK's does.

interface Collection<E> extends Iterable<E> {
    int size();
    boolean add(E item);
    void clear();
    default boolean isEmpty() { return size() == 0; }
    default boolean contains(Object wanted) { for (E item : this) if (Objects.equals(wanted, item)) return true; return false; }
    default boolean containsAll(Collection<any> all) { for (any item : all) if (!contains(item)) return false; return true; }
    default boolean addAll(Collection<E> all) { int old = size(); for (E item : all.toArray()) add(item); return size() > old; }
    default boolean remove(Object wanted) {
        for (Iterator<E> items = iterator(); items.hasNext();) if (Objects.equals(wanted, items.next())) { items.remove(); return true; }
        return false;
    }
    default boolean removeIf(Predicate<E> test) {
        int old = size();
        for (Iterator<E> items = iterator(); items.hasNext();) if (test.test(items.next())) items.remove();
        return size() < old;
    }
    default boolean removeAll(Collection<any> all) { return removeIf(item -> all.contains(item)); }
    default boolean retainAll(Collection<any> all) { return removeIf(item -> !all.contains(item)); }
    default any[] toArray() { any[] array = new any[size()]; int at = 0; for (E item : this) array[at++] = item; return array; }
    default <T> T[] toArray(T[] array) {
        if (array.length < size()) return toArray();
        System.arraycopy(toArray(), 0, array, 0, size());
        return array;
    }
    default Stream<E> stream() { return new Stream<E>(this); }
    default String toString() { return "[" + String.join(", ", this) + "]"; }
}

interface List<E> extends Collection<E> {
    E get(int index);
    E set(int index, E item);
    E remove(int index);
    void add(int index, E item);
    void sort(Comparator<E> order);
    static <T> List<T> of(T... items) { return new Arrays.Fixed<T>(items.clone()); }
    static <T> List<T> copyOf(Collection<T> items) { return of(items.toArray()); }
    default int indexOf(Object wanted) { for (int i = 0; i < size(); i++) if (Objects.equals(wanted, get(i))) return i; return -1; }
    default int lastIndexOf(Object wanted) { int i = size() - 1; while (i >= 0 && !Objects.equals(wanted, get(i))) i--; return i; }
    default List<E> subList(int first, int past) { return new $Window<E>(this, first, past); }
    default boolean equals(Object other) { return other instanceof List && Arrays.equals(toArray(), ((List<E>) other).toArray()); }
    default int hashCode() { return Arrays.hashCode(toArray()); }
}

interface Queue<E> extends Collection<E> {
    E poll();
    E peek();
    default boolean offer(E item) { return add(item); }
    default E element() { if (isEmpty()) throw new NoSuchElementException(); return peek(); }
    default E remove() { element(); return poll(); }
}

interface Deque<E> extends Queue<E> {
    void addFirst(E item);
    E pollLast();
    E peekLast();
    default void addLast(E item) { add(item); }
    default void push(E item) { addFirst(item); }
    default boolean offerFirst(E item) { addFirst(item); return true; }
    default boolean offerLast(E item) { return add(item); }
    default E pop() { return remove(); }
    default E removeFirst() { return remove(); }
    default E removeLast() { element(); return pollLast(); }
    default E pollFirst() { return poll(); }
    default E peekFirst() { return peek(); }
    default E getFirst() { return element(); }
    default E getLast() { element(); return peekLast(); }
}

// A collection whose items are the cells of an array that grows.
class $Cells<E> implements Collection<E> {
    E[] $items = {};
    int $changes;
    int size() { return $items.length; }
    boolean add(E item) { $changes++; $.insertCell($items, $items.length, item); return true; }
    void $insert(int index, E item) { $changes++; $.insertCell($items, index, item); }
    E $remove(int index) { E old = $items[index]; $changes++; $.removeCells($items, index, index + 1); return old; }
    void clear() { $changes++; $.removeCells($items, 0, size()); }
    any[] toArray() { return $items.clone(); }
    Iterator<E> iterator() {
        return new Iterator<E>() {
            int next, changes = $changes;
            boolean hasNext() { return next != $items.length; }
            E next() {
                if (changes != $changes) throw new ConcurrentModificationException();
                if (next >= $items.length) throw new NoSuchElementException();
                return $items[next++];
            }
            void remove() { $remove(--next); changes = $changes; }
        };
    }
}

class ArrayList<E> extends $Cells<E> implements List<E> {
    ArrayList() {}
    ArrayList(int room) {}
    ArrayList(Collection<E> items) { $items = items.toArray(); }
    E get(int index) { return $items[index]; }
    E set(int index, E item) { E old = $items[index]; $items[index] = item; return old; }
    E remove(int index) { return $remove(index); }
    void add(int index, E item) { $insert(index, item); }
    void sort(Comparator<E> order) { Arrays.sort($items, order); }
    Object clone() { return new ArrayList<E>(this); }
}

class Vector<E> extends ArrayList<E> {
    Vector() {}
    Vector(int room) {}
    Vector(Collection<E> items) { super(items); }
    void addElement(E item) { add(item); }
    E elementAt(int index) { return get(index); }
    E firstElement() { return get(0); }
    E lastElement() { return get(size() - 1); }
    Object clone() { return new Vector<E>(this); }
}

class Stack<E> extends Vector<E> {
    E push(E item) { add(item); return item; }
    E peek() { if (isEmpty()) throw new EmptyStackException(); return lastElement(); }
    E pop() { peek(); return $remove(size() - 1); }
    boolean empty() { return isEmpty(); }
    Object clone() { Stack<E> copy = new Stack<E>(); copy.addAll(this); return copy; }
}

class LinkedList<E> extends ArrayList<E> implements Deque<E> {
    LinkedList() {}
    LinkedList(Collection<E> items) { super(items); }
    void addFirst(E item) { $insert(0, item); }
    E peek() { return isEmpty() ? null : $items[0]; }
    E poll() { return isEmpty() ? null : $remove(0); }
    E peekLast() { return isEmpty() ? null : $items[size() - 1]; }
    E pollLast() { return isEmpty() ? null : $remove(size() - 1); }
    Object clone() { return new LinkedList<E>(this); }
}

class ArrayDeque<E> extends $Cells<E> implements Deque<E> {
    ArrayDeque() {}
    ArrayDeque(int room) {}
    ArrayDeque(Collection<E> items) { addAll(items); }
    void addFirst(E item) { $insert(0, item); }
    E peek() { return isEmpty() ? null : $items[0]; }
    E poll() { return isEmpty() ? null : $remove(0); }
    E peekLast() { return isEmpty() ? null : $items[size() - 1]; }
    E pollLast() { return isEmpty() ? null : $remove(size() - 1); }
}

// What `subList` gives. It can be read and reordered, and cannot grow or shrink.
class $Window<E> implements List<E> {
    List<E> $all;
    int $first, $past;
    $Window(List<E> all, int first, int past) {
        if (first < 0 || first > past || past > all.size()) throw new IndexOutOfBoundsException("toIndex = " + past);
        $all = all; $first = first; $past = past;
    }
    int size() { return $past - $first; }
    E get(int index) { return $all.get(index < 0 || index >= size() ? -1 : $first + index); }
    E set(int index, E item) { get(index); return $all.set($first + index, item); }
    void sort(Comparator<E> order) { E[] items = toArray(); Arrays.sort(items, order); for (int i = 0; i < size(); i++) set(i, items[i]); }
    Iterator<E> iterator() { List<E> copy = new ArrayList<>(); for (int i = 0; i < size(); i++) copy.add(get(i)); return new Arrays.Fixed<E>(copy.toArray()).iterator(); }
}

class PriorityQueue<E> extends $Cells<E> implements Queue<E> {
    Comparator<E> $order;
    PriorityQueue() {}
    PriorityQueue(int room) {}
    PriorityQueue(Comparator<E> order) { $order = order; }
    PriorityQueue(int room, Comparator<E> order) { $order = order; }
    boolean add(E item) { super.add(item); $rise(size() - 1, item); return true; }
    void $rise(int at, E item) {
        for (; at > 0 && $.compare($order, item, $items[(at - 1) / 2]) < 0; at = (at - 1) / 2) $items[at] = $items[(at - 1) / 2];
        $items[at] = item;
    }
    E peek() { return isEmpty() ? null : $items[0]; }
    E poll() { return isEmpty() ? null : $remove(0); }
    E $remove(int first) {
        E old = $items[first], last = super.$remove(size() - 1);
        if (first == size()) return old;
        int at = first;
        for (int child = 2 * at + 1; child < size(); child = 2 * at + 1) {
            if (child + 1 < size() && $.compare($order, $items[child], $items[child + 1]) > 0) child++;
            if ($.compare($order, last, $items[child]) <= 0) break;
            $items[at] = $items[child];
            at = child;
        }
        if (at == first) $rise(at, last);
        else $items[at] = last;
        return old;
    }
}

interface Map<K, V> {
    class Entry<K, V> {
        K $key;
        V $value;
        int $hash;
        Entry(K key, V value) { $key = key; $value = value; }
        K getKey() { return $key; }
        V getValue() { return $value; }
        V setValue(V value) { V old = $value; $value = value; return old; }
        String toString() { return $key + "=" + $value; }
    }
    int size();
    void clear();
    Entry<K, V> $find(Object key);
    void $add(Entry<K, V> entry);
    void $drop(Entry<K, V> entry);
    List<Entry<K, V>> $entries();
    default boolean isEmpty() { return size() == 0; }
    default boolean containsKey(Object key) { return $find(key) != null; }
    default boolean containsValue(Object value) { return values().contains(value); }
    default V get(Object key) { return getOrDefault(key, null); }
    default V getOrDefault(Object key, V fallback) { Entry<K, V> entry = $find(key); return entry == null ? fallback : entry.$value; }
    default V put(K key, V value) {
        Entry<K, V> entry = $find(key);
        if (entry != null) return entry.setValue(value);
        $add(new Entry<K, V>(key, value));
        return null;
    }
    default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }
    default V putIfAbsent(K key, V value) { return get(key) == null ? put(key, value) : get(key); }
    default V computeIfAbsent(K key, Function<K, V> make) { if (get(key) == null) put(key, make.apply(key)); return get(key); }
    default V merge(K key, V value, BiFunction<V, V, V> join) { put(key, get(key) == null ? value : join.apply(get(key), value)); return get(key); }
    default V remove(Object key) { Entry<K, V> entry = $find(key); if (entry == null) return null; $drop(entry); return entry.$value; }
    default void putAll(Map<K, V> other) { for (Entry<K, V> entry : other.$entries()) put(entry.$key, entry.$value); }
    default void forEach(BiConsumer<K, V> action) { for (Entry<K, V> entry : entrySet()) action.accept(entry.$key, entry.$value); }
    default Set<Entry<K, V>> entrySet() { return new $View<Entry<K, V>>(this, entry -> entry); }
    default Set<K> keySet() { return new $View<K>(this, entry -> entry.$key); }
    default Collection<V> values() { return new $View<V>(this, entry -> entry.$value); }
    default String toString() { return "{" + String.join(", ", $entries()) + "}"; }
    default boolean equals(Object other) {
        if (!(other instanceof Map) || ((Map<K, V>) other).size() != size()) return false;
        for (Entry<K, V> entry : $entries()) if (!Objects.equals(entry.$value, ((Map<K, V>) other).get(entry.$key))) return false;
        return true;
    }
}

interface Set<E> extends Collection<E> {
    default boolean equals(Object other) { return other instanceof Set && ((Set<E>) other).size() == size() && containsAll((Set<E>) other); }
    default int hashCode() { int sum = 0; for (E item : this) sum += Objects.hashCode(item); return sum; }
}

// A map's keys, values or entries.
class $View<E> implements Set<E> {
    $Counted<any, any> $map;
    Function<Map.Entry<any, any>, E> $part;
    $View(any map, Function<Map.Entry<any, any>, E> part) { $map = map; $part = part; }
    int size() { return $map.size(); }
    void clear() { $map.clear(); }
    Iterator<E> iterator() {
        Iterator<Map.Entry<any, any>> entries = $map.$entries().iterator();
        return new Iterator<E>() {
            int changes = $map.$changes;
            Map.Entry<any, any> last;
            boolean hasNext() { return entries.hasNext(); }
            E next() { if (changes != $map.$changes) throw new ConcurrentModificationException(); return $part.apply(last = entries.next()); }
            void remove() { $map.$drop(last); changes = $map.$changes; }
        };
    }
}

class $Counted<K, V> implements Map<K, V> {
    int $size, $changes;
    int size() { return $size; }
    void $count(int more) { $size += more; $changes++; }
}

class HashMap<K, V> extends $Counted<K, V> {
    Entry<K, V>[][] $buckets = new Entry[16][0];
    HashMap() {}
    HashMap(int room) { $makeRoom(room); }
    HashMap(Map<K, V> other) { if (!other.isEmpty()) $makeRoom((int) (other.size() / 0.75f + 1)); putAll(other); }
    void $makeRoom(int room) { int length = 1; while (length < room) length *= 2; $buckets = new Entry[length][0]; }
    static int $hash(Object key) { int hash = Objects.hashCode(key); return hash ^ hash >>> 16; }
    Entry<K, V>[] $bucket(int hash) { return $buckets[hash & $buckets.length - 1]; }
    Entry<K, V> $find(Object key) {
        int hash = $hash(key);
        for (Entry<K, V> entry : $bucket(hash)) if (entry.$hash == hash && Objects.equals(key, entry.$key)) return entry;
        return null;
    }
    void $add(Entry<K, V> entry) {
        entry.$hash = $hash(entry.$key);
        Entry<K, V>[] bucket = $bucket(entry.$hash);
        $.insertCell(bucket, $isComputing ? 0 : bucket.length, entry);
        $count(1);
        // OpenJDK turns a crowded bucket into a tree, whose order is its own.
        if (bucket.length >= 8) $.hashOrder();
        if (!$isComputing) $growIfFull();
    }
    void $growIfFull() {
        if ($size <= $buckets.length * 3 / 4) return;
        Entry<K, V>[][] old = $buckets;
        $buckets = new Entry[2 * old.length][0];
        for (Entry<K, V>[] bucket : old) for (Entry<K, V> entry : bucket) $.insertCell($bucket(entry.$hash), $bucket(entry.$hash).length, entry);
    }
    // These two grow the table first, and put a new key at the front of its bucket.
    boolean $isComputing;
    V computeIfAbsent(K key, Function<K, V> make) { $growIfFull(); return get(key) != null ? get(key) : $computed(key, make.apply(key)); }
    V merge(K key, V value, BiFunction<V, V, V> join) { $growIfFull(); return $computed(key, get(key) == null ? value : join.apply(get(key), value)); }
    V $computed(K key, V value) { $isComputing = true; if (value == null) remove(key); else put(key, value); $isComputing = false; return value; }
    void $drop(Entry<K, V> entry) {
        Entry<K, V>[] bucket = $bucket(entry.$hash);
        for (int i = 0; i < bucket.length; i++) if (bucket[i] == entry) $.removeCells(bucket, i, i + 1);
        $count(-1);
    }
    void clear() { $makeRoom($buckets.length); $count(-$size); }
    List<Entry<K, V>> $entries() { ArrayList<Entry<K, V>> all = new ArrayList<>(); for (Entry<K, V>[] bucket : $buckets) $.appendAll(all.$items, bucket); return all; }
}

class LinkedHashMap<K, V> extends HashMap<K, V> {
    List<Entry<K, V>> $order = new ArrayList<>();
    LinkedHashMap() {}
    LinkedHashMap(Map<K, V> other) { putAll(other); }
    void $add(Entry<K, V> entry) { super.$add(entry); $order.add(entry); }
    void $drop(Entry<K, V> entry) { super.$drop(entry); $order.remove(entry); }
    void clear() { super.clear(); $order.clear(); }
    List<Entry<K, V>> $entries() { return new ArrayList<>($order); }
}

class TreeMap<K, V> extends $Counted<K, V> {
    List<Entry<K, V>> $sorted = new ArrayList<>();
    Comparator<K> $order;
    TreeMap() {}
    TreeMap(Comparator<K> order) { $order = order; }
    TreeMap(Map<K, V> other) { putAll(other); }
    int $place(Object key) {
        int low = 0, high = $size;
        while (low < high) if ($.compare($order, $sorted.get((low + high) / 2).$key, key) < 0) low = (low + high) / 2 + 1; else high = (low + high) / 2;
        return low;
    }
    Entry<K, V> $find(Object key) { int at = $place(key); return at < $size && $.compare($order, $sorted.get(at).$key, key) == 0 ? $sorted.get(at) : null; }
    void $add(Entry<K, V> entry) { $sorted.add($place(entry.$key), entry); $count(1); }
    void $drop(Entry<K, V> entry) { $sorted.remove($place(entry.$key)); $count(-1); }
    void clear() { $sorted.clear(); $count(-$size); }
    List<Entry<K, V>> $entries() { return new ArrayList<>($sorted); }
    K firstKey() { return keySet().iterator().next(); }
    K lastKey() { firstKey(); return $sorted.get($size - 1).$key; }
}

class $KeySet<E> implements Set<E> {
    Map<E, Boolean> $map;
    int size() { return $map.size(); }
    void clear() { $map.clear(); }
    boolean add(E item) { return $map.put(item, true) == null; }
    boolean contains(Object item) { return $map.containsKey(item); }
    boolean remove(Object item) { return $map.remove(item) != null; }
    Iterator<E> iterator() { return $map.keySet().iterator(); }
}

class HashSet<E> extends $KeySet<E> {
    HashSet() { this(16); }
    HashSet(int room) { $map = new HashMap<>(room); }
    HashSet(Collection<E> items) { this(Math.max((int) (items.size() / 0.75f) + 1, 16)); addAll(items); }
}

class LinkedHashSet<E> extends HashSet<E> {
    LinkedHashSet() { $map = new LinkedHashMap<>(); }
    LinkedHashSet(Collection<E> items) { this(); addAll(items); }
}

class TreeSet<E> extends $KeySet<E> {
    TreeSet() { $map = new TreeMap<>(); }
    TreeSet(Comparator<E> order) { $map = new TreeMap<>(order); }
    TreeSet(Collection<E> items) { this(); addAll(items); }
    E first() { return ((TreeMap<E, Boolean>) $map).firstKey(); }
    E last() { return ((TreeMap<E, Boolean>) $map).lastKey(); }
    E pollFirst() { if (isEmpty()) return null; E item = first(); remove(item); return item; }
}
