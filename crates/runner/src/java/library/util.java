// The rest of java.util, and java.awt.Point.

interface Function<T, R> { R apply(T value); }
interface BiFunction<T, U, R> { R apply(T a, U b); }
interface Predicate<T> { boolean test(T value); }
interface BiPredicate<T, U> { boolean test(T a, U b); }
interface Consumer<T> { void accept(T value); }
interface BiConsumer<T, U> { void accept(T a, U b); }
interface Supplier<T> { T get(); }

interface Comparator<T> {
    int compare(T a, T b);
    default Comparator<T> reversed() { return (a, b) -> compare(b, a); }
    default Comparator<T> thenComparing(Comparator<T> next) { return (a, b) -> compare(a, b) != 0 ? compare(a, b) : next.compare(a, b); }
    default Comparator<T> thenComparingInt(Function<T, any> key) { return thenComparing(comparing(key)); }
    static <T> Comparator<T> comparing(Function<T, any> key) { return (a, b) -> key.apply(a).compareTo(key.apply(b)); }
    static <T> Comparator<T> comparingInt(Function<T, any> key) { return comparingDouble(key); }
    static <T> Comparator<T> comparingDouble(Function<T, any> key) { return (a, b) -> Double.compare(key.apply(a), key.apply(b)); }
    static <T> Comparator<T> naturalOrder() { return (a, b) -> a.compareTo(b); }
    static <T> Comparator<T> reverseOrder() { return (a, b) -> b.compareTo(a); }
}

class Objects {
    static boolean equals(Object a, Object b) { return a == null ? b == null : a.equals(b); }
    static int hashCode(Object value) { return value == null ? 0 : value.hashCode(); }
    static int hash(Object... values) { return Arrays.hashCode(values); }
    static String toString(Object value) { return "" + value; }
    static <T> T requireNonNull(T value) { if (value == null) throw new NullPointerException(); return value; }
}

class Arrays {
    // A list that is an array seen another way, and so keeps its length.
    static class Fixed<E> extends ArrayList<E> {
        Fixed(any items) { $items = items; }
        boolean add(E item) { throw new UnsupportedOperationException(); }
        void $insert(int index, E item) { add(item); }
        E $remove(int index) { throw new UnsupportedOperationException(); }
        void clear() { $remove(0); }
    }
    static List<any> $list(any array) { return new Fixed<any>(array); }
    static <T> List<T> asList(T... items) { return new Fixed<T>(items); }
    static String toString(any array) { return array == null ? "null" : $list(array).toString(); }
    static String deepToString(any array) { return $.isArray(array) ? $list(array).stream().map(row -> deepToString(row)).toList().toString() : "" + array; }
    static int hashCode(any array) { int hash = 1; for (int i = 0; i < array.length; i++) hash = 31 * hash + Objects.hashCode(array[i]); return hash; }
    static boolean equals(any a, any b) {
        if (a.length != b.length) return false;
        for (int i = 0; i < a.length; i++) if (!Objects.equals(a[i], b[i])) return false;
        return true;
    }
    static boolean deepEquals(any a, any b) { return deepToString(a).equals(deepToString(b)); }
    static <A> A copyOf(A array, int length) { return $.resized(array, length); }
    static <A> A copyOfRange(A array, int first, int past) { A copy = $.resized(array, past); $.removeCells(copy, 0, first); return copy; }
    static void fill(int[] array, int value) { $fill(array, 0, array.length, value); }
    static void fill(long[] array, long value) { $fill(array, 0, array.length, value); }
    static void fill(double[] array, double value) { $fill(array, 0, array.length, value); }
    static void fill(char[] array, char value) { $fill(array, 0, array.length, value); }
    static void fill(boolean[] array, boolean value) { $fill(array, 0, array.length, value); }
    static void fill(Object[] array, Object value) {
        if (array.length > 0 && $.isArray(array[0]) && !$.isArray(value) && value != null) $.refuse("ArrayStoreException");
        $fill(array, 0, array.length, value);
    }
    static void fill(int[] array, int first, int past, int value) { $fill(array, first, past, value); }
    static void fill(char[] array, int first, int past, char value) { $fill(array, first, past, value); }
    static void fill(boolean[] array, int first, int past, boolean value) { $fill(array, first, past, value); }
    static void $fill(any array, int first, int past, any value) { for (int i = first; i < past; i++) array[i] = value; }
    static void sort(any array) { sort(array, 0, array.length); }
    static void sort(any array, int first, int past) { $sort(array, first, past, null); }
    static <T> void sort(T[] array, Comparator<T> order) { $sort(array, 0, array.length, order); }
    static <T> void sort(T[] array, int first, int past, Comparator<T> order) { $sort(array, first, past, order); }
    // A merge sort. It asks the comparator the same way round as OpenJDK does: the later item first.
    static void $sort(any array, int first, int past, Comparator<any> order) {
        if (past - first < 2) return;
        int right = (first + past) / 2, left = 0;
        $sort(array, first, right, order);
        $sort(array, right, past, order);
        any[] half = new any[right - first];
        System.arraycopy(array, first, half, 0, half.length);
        while (left < half.length) array[first++] = right < past && $.compare(order, array[right], half[left]) < 0 ? array[right++] : half[left++];
    }
    static int binarySearch(any array, any wanted) {
        int low = 0, high = array.length - 1;
        while (low <= high) {
            int middle = (low + high) / 2;
            if (array[middle].equals(wanted)) return middle;
            if (array[middle].compareTo(wanted) < 0) low = middle + 1; else high = middle - 1;
        }
        return -low - 1;
    }
    static IntStream stream(int[] array) { return new IntStream($list(array)); }
    static <T> Stream<T> stream(T[] array) { return asList(array).stream(); }
}

class Collections {
    static <T> boolean disjoint(Collection<T> a, Collection<T> b) { for (T item : a) if (b.contains(item)) return false; return true; }
    static <T> void sort(List<T> list) { list.sort(null); }
    static <T> void sort(List<T> list, Comparator<T> order) { list.sort(order); }
    static void swap(List<any> list, int i, int j) { list.set(i, list.set(j, list.get(i))); }
    static void reverse(List<any> list) { for (int i = 0; i < list.size() / 2; i++) swap(list, i, list.size() - 1 - i); }
    static void shuffle(List<any> list) { shuffle(list, new Random()); }
    static void shuffle(List<any> list, Random random) { for (int i = list.size(); i > 1; i--) swap(list, i - 1, random.nextInt(i)); }
    static <T> void fill(List<T> list, T item) { for (int i = 0; i < list.size(); i++) list.set(i, item); }
    static <T> boolean addAll(Collection<T> all, T... items) { return all.addAll(Arrays.asList(items)); }
    static <T> List<T> nCopies(int count, T item) { List<T> list = Arrays.asList(new any[count]); fill(list, item); return list; }
    static <T> List<T> emptyList() { return List.of(); }
    static <T> List<T> singletonList(T item) { return nCopies(1, item); }
    static <T> List<T> unmodifiableList(List<T> list) { return list; }
    static <T> Comparator<T> reverseOrder() { return Comparator.reverseOrder(); }
    static <T> T min(Collection<T> all) { return min(all, Comparator.naturalOrder()); }
    static <T> T max(Collection<T> all) { return min(all, Comparator.reverseOrder()); }
    static <T> T max(Collection<T> all, Comparator<T> order) { return min(all, order.reversed()); }
    static <T> T min(Collection<T> all, Comparator<T> order) {
        T least = all.iterator().next();
        for (T item : all) if (order.compare(item, least) < 0) least = item;
        return least;
    }
    static int frequency(Collection<any> all, Object wanted) { return (int) all.stream().filter(item -> Objects.equals(item, wanted)).count(); }
}

// Each stage of a stream is worked out in full. Stages that may stop early are left out, since
// they could then run code that Java would not.
class Stream<T> {
    List<T> $all = new ArrayList<>();
    Stream(Collection<T> items) { $all.addAll(items); }
    <R> Stream<R> map(Function<T, R> change) { for (int i = 0; i < $all.size(); i++) $all.set(i, change.apply($all.get(i))); return (any) this; }
    IntStream mapToInt(Function<T, Integer> change) { return new IntStream(map(change).$all); }
    Stream<T> filter(Predicate<T> test) { $all.removeIf(item -> !test.test(item)); return this; }
    Stream<T> sorted() { $all.sort(null); return this; }
    Stream<T> sorted(Comparator<T> order) { $all.sort(order); return this; }
    Stream<T> distinct() { return new Stream<T>(new LinkedHashSet<T>($all)); }
    boolean anyMatch(Predicate<T> test) { for (T item : $all) if (test.test(item)) return true; return false; }
    boolean noneMatch(Predicate<T> test) { return !anyMatch(test); }
    boolean allMatch(Predicate<T> test) { return !anyMatch(item -> !test.test(item)); }
    void forEach(Consumer<T> action) { $all.forEach(action); }
    long count() { return $all.size(); }
    List<T> toList() { return $all; }
    any collect(Function<List<T>, any> collector) { return collector.apply($all); }
}

class IntStream extends Stream<Integer> {
    IntStream(Collection<Integer> items) { super(items); }
    static IntStream range(int first, int past) { List<Integer> all = new ArrayList<>(); while (first < past) all.add(first++); return new IntStream(all); }
    static IntStream rangeClosed(int first, int last) { return range(first, last + 1); }
    IntStream map(Function<Integer, Integer> change) { super.map(change); return this; }
    IntStream filter(Predicate<Integer> test) { super.filter(test); return this; }
    Stream<any> mapToObj(Function<Integer, any> change) { return boxed().map(change); }
    Stream<Integer> boxed() { return new Stream<Integer>($all); }
    int sum() { int sum = 0; for (int item : $all) sum += item; return sum; }
    int[] toArray() { int[] array = new int[$all.size()]; System.arraycopy($all.toArray(), 0, array, 0, array.length); return array; }
}

class Collectors {
    static Function<List<any>, any> toList() { return all -> all; }
    static Function<List<any>, any> joining() { return joining(""); }
    static Function<List<any>, any> joining(String separator) { return joining(separator, "", ""); }
    static Function<List<any>, any> joining(String separator, String before, String after) { return all -> before + String.join(separator, all) + after; }
}

class StringJoiner {
    StringBuilder $text;
    CharSequence $separator, $before, $after;
    StringJoiner(CharSequence separator) { this(separator, "", ""); }
    StringJoiner(CharSequence separator, CharSequence before, CharSequence after) { $separator = separator; $before = before; $after = after; }
    StringJoiner add(CharSequence part) { $text = ($text == null ? new StringBuilder() : $text.append($separator)).append(part); return this; }
    String toString() { return "" + $before + ($text == null ? "" : $text) + $after; }
}

class StringTokenizer {
    LinkedList<String> $words = new LinkedList<>();
    StringTokenizer(String text) { this(text, " \t\n\r"); }
    StringTokenizer(String text, String separators) {
        for (char separator : separators.toCharArray()) text = text.replace(separator, '\0');
        for (String word : text.$cut("\0")) if (!word.isEmpty()) $words.add(word);
    }
    boolean hasMoreTokens() { return !$words.isEmpty(); }
    boolean hasMoreElements() { return hasMoreTokens(); }
    int countTokens() { return $words.size(); }
    String nextToken() { return $words.remove(); }
}

class Scanner {
    // What has been fetched and not yet read, with its line ends.
    String $rest = "";
    boolean $isConsole;
    Scanner(InputStream in) { $isConsole = true; }
    Scanner(File file) { $isConsole = true; }
    Scanner(String text) { $rest = text; }
    boolean $fetch() { String line = $isConsole ? $.readLine() : null; if (line != null) $rest += line + "\n"; return line != null; }
    // The next word, which stays unread.
    String $peek() {
        int first = 0;
        while ((first < $rest.length() || $fetch()) && $rest.charAt(first) <= ' ') first++;
        int past = first;
        while (past < $rest.length() && $rest.charAt(past) > ' ') past++;
        return $rest.substring(first, past);
    }
    boolean hasNext() { return !$peek().isEmpty(); }
    boolean hasNextLine() { return !$rest.isEmpty() || $fetch(); }
    boolean hasNextDouble() { return $.parseReal($peek()) != null; }
    boolean hasNextLong() { try { Long.parseLong($peek()); return true; } catch (NumberFormatException e) { return false; } }
    boolean hasNextInt() { return hasNextLong() && Long.parseLong($peek()) == (int) Long.parseLong($peek()); }
    String next() { return $next(true); }
    String $next(boolean fits) {
        String word = $peek();
        if (word.isEmpty()) throw new NoSuchElementException();
        if (!fits) throw new InputMismatchException();
        $rest = $rest.substring($rest.indexOf(word) + word.length());
        return word;
    }
    int nextInt() { return Integer.parseInt($next(hasNextInt())); }
    long nextLong() { return Long.parseLong($next(hasNextLong())); }
    double nextDouble() { return Double.parseDouble($next(hasNextDouble())); }
    float nextFloat() { return (float) nextDouble(); }
    boolean nextBoolean() { return Boolean.parseBoolean(next()); }
    String nextLine() {
        if (!hasNextLine()) throw new NoSuchElementException("No line found");
        String line = $rest.$cut("\n").get(0);
        $rest = $rest.substring(Math.min(line.length() + 1, $rest.length()));
        return line;
    }
    void close() {}
}

// The generator that Java's specification gives, so that a seed gives the same numbers.
class Random {
    long $state;
    Random() { this((long) (Math.random() * 1e9)); }
    Random(long seed) { $state = seed ^ 0x5DEECE66DL; }
    int $next(int bits) { $state = $state * 0x5DEECE66DL + 11 & (1L << 48) - 1; return (int) ($state >>> 48 - bits); }
    int nextInt() { return $next(32); }
    int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        if ((bound & -bound) == bound) return (int) ((long) bound * $next(31) >> 31);
        while (true) { int bits = $next(31); if (bits - bits % bound + (bound - 1) >= 0) return bits % bound; }
    }
    boolean nextBoolean() { return $next(1) != 0; }
    double nextDouble() { return (((long) $next(26) << 27) + $next(27)) / (double) (1L << 53); }
}

class Point {
    int x, y;
    Point() {}
    Point(int x, int y) { move(x, y); }
    Point(Point other) { move(other.x, other.y); }
    void move(int x, int y) { this.x = x; this.y = y; }
    void setLocation(int x, int y) { move(x, y); }
    void translate(int dx, int dy) { move(x + dx, y + dy); }
    double getX() { return x; }
    double getY() { return y; }
    boolean equals(Object other) { return other instanceof Point && ((Point) other).x == x && ((Point) other).y == y; }
    int hashCode() { return Long.valueOf($.bits(x) ^ $.bits(y) * 31).hashCode(); }
    String toString() { return "java.awt.Point[x=" + x + ",y=" + y + "]"; }
}
