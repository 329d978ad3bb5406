package homework.week3;

import java.awt.Point;
import java.io.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import static java.lang.Math.*;

public class Language {
    static final int N = 4;
    static int calls = 0;
    static int[] moves = {1, -1, 2};
    private int size;
    static { calls = N * 2; }

    enum Side { UP(1), DOWN(-1); final int step; Side(int step) { this.step = step; } }
    record Pair(int row, String name) {}
    interface Shape { double area(); default String describe() { return "area " + area(); } }
    static abstract class Base implements Shape, Comparable<Base> {
        protected String name;
        Base(String name) { this.name = name; }
        public int compareTo(Base other) { return Double.compare(area(), other.area()); }
        @Override public String toString() { return name; }
    }
    static class Square extends Base {
        int side = 1;
        Square() { this(2); }
        Square(int side) { super("square"); this.side *= side; }
        public double area() { return side * side; }
        public String toString() { return super.toString() + side; }
    }
    class Inner { int twice() { return size * 2; } }
    static class Box<T> { T item; Box(T item) { this.item = item; } T get() { return item; } }
    static class Late { static int value = note("late"); }
    static class Stuck extends Exception { Stuck(String why) { super(why); } }

    static int note(String text) { System.out.print(text + " "); return ++calls; }
    static String kind(int x) { return "int"; }
    static String kind(long x) { return "long"; }
    static String kind(Object x) { return "object"; }
    static int sum(int... numbers) { int total = 0; for (int number : numbers) total += number; return total; }
    static <T extends Comparable<T>> T larger(T a, T b) { return a.compareTo(b) > 0 ? a : b; }
    static int risky(int k) throws Stuck {
        try {
            if (k == 0) throw new Stuck("no way");
            return 10 / (k - 1) + moves[k];
        } catch (ArithmeticException | ArrayIndexOutOfBoundsException e) {
            System.out.println(e);
            return -1;
        } finally {
            System.out.print("finally ");
        }
    }

    public static void main(String args[]) throws IOException {
        Scanner in = new Scanner(System.in);
        System.out.println(in.nextInt() + in.next() + in.next().charAt(0) + in.nextLong() + "[" + in.nextLine() + "]");
        while (in.hasNext()) System.out.print(in.hasNextInt() ? "i" + in.nextInt() : in.next());
        int i = 1, grid[][] = new int[N][], a[] = new int[3];
        a[i] = i++ + i;
        a[i--] += calls + note("x") + calls;
        grid[1] = a.clone();
        System.out.println(Arrays.deepToString(grid) + i + Late.value + Late.value);
        char letter = 'a';
        letter += 1.7; letter++;
        byte small = (byte) 200;
        long big = Integer.MAX_VALUE + 1;
        System.out.println(letter + 1 + " " + letter + 1 + (char) (letter + 1) + small + big + (-7 >>> 28) + 7 / 2.0 + 1e10 + 0.1f + (true ? 1 : 'a') + (i > 5 ? 1 : 2.0));
        System.out.println(kind('a') + kind(1L) + kind(1.0) + sum() + sum(1, 2) + larger("a", "b") + larger(3, 2) / 2 + abs(-2.5) + max(1, 2L) + round(-2.5));
        List<Integer> list = new ArrayList<>(Arrays.asList(5, 1, 4, 1000));
        list.remove(1); list.remove(Integer.valueOf(4)); list.add(0, 7);
        Collections.sort(list, (x, y) -> y - x);
        System.out.println(list + " " + list.subList(1, 3) + list.contains(1000) + list.indexOf(5) + (list.get(1) == 7));
        Map<String, List<Integer>> groups = new HashMap<>();
        for (String word : "the quick brown fox jumps over a lazy dog and runs far away from here now".split(" "))
            groups.computeIfAbsent(word, key -> new ArrayList<>()).add(word.length());
        System.out.println(groups);
        for (Map.Entry<String, List<Integer>> entry : new TreeMap<>(groups).entrySet()) System.out.print(entry.getKey().charAt(0) + entry.getValue().get(0) + " ");
        Set<Object> mixed = new HashSet<>(List.of(33, -1, 17L, 'c', 2.5, new Point(1, 2), List.of(1, 2), "s"));
        System.out.println(mixed + " " + mixed.contains(new Point(1, 2)) + mixed.add(33));
        PriorityQueue<int[]> queue = new PriorityQueue<>(Comparator.comparingInt(pair -> pair[0]));
        for (int k = 0; k < 12; k++) queue.offer(new int[] {k * 5 % 3, k});
        while (!queue.isEmpty()) System.out.print(queue.poll()[1] + " ");
        Deque<Character> deque = new ArrayDeque<>();
        Stack<Point> stack = new Stack<>();
        deque.push('a'); deque.addLast('z'); deque.push('b'); stack.push(new Point(3, 4));
        System.out.println(deque + "" + deque.pop() + stack.peek().x + stack.pop() + stack.empty());
        List<Base> shapes = new LinkedList<>();
        shapes.add(new Square(3)); shapes.add(new Square());
        final int extra = i;
        shapes.add(new Base("odd") { public double area() { return 5.5 + extra; } });
        Collections.sort(shapes);
        Shape unit = () -> 1;
        System.out.println(shapes + unit.describe() + (shapes.get(0) instanceof Square) + ((Square) shapes.get(2)).side);
        shapes.sort(new Comparator<Base>() { public int compare(Base x, Base y) { return x.name.compareTo(y.name); } });
        shapes.forEach(System.out::print);
        new Language().run();
        for (int k = 3; k >= 0; k--) {
            try { System.out.println(risky(k)); } catch (Stuck e) { System.out.println(e.getMessage() + " " + e); }
        }
        outer:
        for (Side side : Side.values())
            for (;;) {
                switch (side) {
                    case UP: System.out.print(side + "" + side.step); continue outer;
                    default: System.out.print(side.ordinal()); break outer;
                }
            }
        switch ("b") { case "a" -> System.out.println(1); case "b", "c" -> System.out.println(2); default -> {} }
        StringBuilder text = new StringBuilder("abc");
        text.append(1).append('x').insert(0, 2.5).reverse().setCharAt(0, 'Q');
        text.deleteCharAt(text.length() - 1);
        char[] row = new char[3];
        Arrays.fill(row, '.');
        System.out.println(text + new String(row) + String.join("/", List.of("a", "b")) + "-".repeat(5) + " A,b ".trim().toLowerCase().replace(",", ", ") + ("ab" == "ab") + (new String("ab") == "ab"));
        System.out.printf("%3d|%-4s|%05.1f|%,d|%c|%b|%x%n", 7, "皇后", 2.25, 1234567, 'q', true, -1);
        BiFunction<Integer, Integer, Integer> plus = Integer::sum;
        var pair = new Pair(1, "p");
        System.out.println(plus.apply(2, 3) + " " + new Box<>('c').get() + pair + pair.equals(new Pair(1, "p")) + pair.row() + new Random(42).nextInt(100));
        System.out.println(IntStream.range(0, 5).filter(k -> k % 2 == 0).mapToObj(String::valueOf).collect(Collectors.joining(",")) + Arrays.stream(moves).sum());
        try { for (int item : list) list.add(item); } catch (ConcurrentModificationException e) { System.out.println("changed"); }
        try { Integer.parseInt("x1"); } catch (NumberFormatException e) { System.out.println(e.getMessage()); }
        try (PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)))) { out.println("kept"); System.out.println("first"); }
    }

    void run() { size = 21; System.out.println(new Inner().twice()); }
}
