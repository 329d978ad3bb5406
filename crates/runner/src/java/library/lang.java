// java.lang and java.io. A static method with no body is a native. `any` is a value of any type.
// `$new` makes what `new` cannot, and `$items` is what Watch shows of an object.

class $ {
    static void print(String text);
    static String readLine();
    static void openFile(String name);
    static void refuse(String name);
    static void hashOrder();
    static double seconds();
    static double now();
    static int identity(Object object);
    static String className(Object object);
    static long bits(double number);
    static boolean isArray(Object object);
    static any resized(any array, int length);
    static void insertCell(any array, int index, any value);
    static void removeCells(any array, int first, int past);
    static void appendAll(any array, any more);
    static String toText(Object object);
    static Double parseReal(String text);
    static int length(String text);
    static char charAt(String text, int index);
    static String substring(String text, int first, int past);
    static boolean isSame(String text, Object other);
    static String toUpperCase(String text);
    static String toLowerCase(String text);
    static char[] toCharArray(String text);
    static String fromChars(char[] letters);
    static String[] arguments() { return new String[0]; }
    static Iterator<any> iterate(any all) { return isArray(all) ? Arrays.$list(all).iterator() : all.iterator(); }
    static int compare(Comparator<any> order, any a, any b) { return order == null ? a.compareTo(b) : order.compare(a, b); }
}

class Object {
    boolean equals(Object other) { return this == other; }
    int hashCode() { $.hashOrder(); return $.identity(this); }
    String toString() { return $.className(this) + "@" + Integer.toHexString(hashCode()); }
    Class getClass() { return Class.$of($.className(this)); }
}

class Class<T> {
    static Map<String, Class> $all = new HashMap<>();
    String $name;
    static Class $of(String name) { Class found = $all.computeIfAbsent(name, key -> new Class()); found.$name = name; return found; }
    String getName() { return $name; }
    String getSimpleName() { return $name.substring(Math.max($name.lastIndexOf("."), $name.lastIndexOf("$")) + 1); }
}

interface Comparable<T> { int compareTo(T other); }
interface Runnable { void run(); }
interface Cloneable {}
interface Serializable {}
interface CharSequence { int length(); char charAt(int index); }
interface Iterator<E> { boolean hasNext(); E next(); default void remove() { throw new UnsupportedOperationException("remove"); } }
interface Iterable<E> {
    Iterator<E> iterator();
    default void forEach(Consumer<E> action) { for (E item : this) action.accept(item); }
}

class Enum implements Comparable<Enum> {
    String $name;
    int $ordinal;
    static any $named(Enum constant, String name, int ordinal) { constant.$name = name; constant.$ordinal = ordinal; return constant; }
    static any $find(Enum[] all, String name) {
        for (Enum constant : all) if (constant.$name.equals(name)) return constant;
        throw new IllegalArgumentException("No enum constant " + name);
    }
    String name() { return $name; }
    String toString() { return $name; }
    int ordinal() { return $ordinal; }
    int compareTo(Enum other) { return $ordinal - other.$ordinal; }
}

class Throwable {
    String $message;
    Throwable $cause;
    Throwable() {}
    Throwable(String message) { $message = message; }
    String getMessage() { return $message; }
    Throwable getCause() { return $cause; }
    String toString() { return $.className(this) + (getMessage() == null ? "" : ": " + getMessage()); }
    void printStackTrace() {}
}
class Error extends Throwable { Error() {} Error(String m) { super(m); } }
class StackOverflowError extends Error {}
class AssertionError extends Error { AssertionError() {} AssertionError(Object m) { super("" + m); } }
class Exception extends Throwable { Exception() {} Exception(String m) { super(m); } }
class IOException extends Exception { IOException() {} IOException(String m) { super(m); } }
class FileNotFoundException extends IOException {}
class InterruptedException extends Exception {}
class RuntimeException extends Exception {
    RuntimeException() {}
    RuntimeException(String m) { super(m); }
    RuntimeException(Throwable cause) { super(cause.toString()); $cause = cause; }
}
class ArithmeticException extends RuntimeException { ArithmeticException() {} ArithmeticException(String m) { super(m); } }
class NullPointerException extends RuntimeException { NullPointerException() {} NullPointerException(String m) { super(m); } }
class IllegalStateException extends RuntimeException { IllegalStateException() {} IllegalStateException(String m) { super(m); } }
class IllegalArgumentException extends RuntimeException { IllegalArgumentException() {} IllegalArgumentException(String m) { super(m); } }
class NumberFormatException extends IllegalArgumentException { NumberFormatException(String m) { super(m); } }
class UnsupportedOperationException extends RuntimeException { UnsupportedOperationException() {} UnsupportedOperationException(String m) { super(m); } }
class IndexOutOfBoundsException extends RuntimeException { IndexOutOfBoundsException() {} IndexOutOfBoundsException(String m) { super(m); } }
class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {}
class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {}
class NegativeArraySizeException extends RuntimeException {}
class ClassCastException extends RuntimeException {}
class NoSuchElementException extends RuntimeException { NoSuchElementException() {} NoSuchElementException(String m) { super(m); } }
class InputMismatchException extends NoSuchElementException {}
class EmptyStackException extends RuntimeException {}
class ConcurrentModificationException extends RuntimeException {}

class Number {
    int intValue() { return (int) (any) this; }
    long longValue() { return (long) (any) this; }
    double doubleValue() { return (double) (any) this; }
    String toString() { return $.toText(this); }
    boolean equals(Object other) { return other != null && $.className(this).equals($.className(other)) && this == other; }
}

class Integer extends Number implements Comparable<Integer> {
    static int MAX_VALUE = 0x7fffffff, MIN_VALUE = 0x80000000;
    static Integer $new(int number) { return number; }
    static Integer valueOf(int number) { return number; }
    static Integer valueOf(String text) { return parseInt(text); }
    static int parseInt(String text) { return parseInt(text, 10); }
    static int parseInt(String text, int radix) {
        long number = Long.parseLong(text, radix);
        if (number != (int) number) throw Long.$notNumber(text);
        return (int) number;
    }
    static String toString(int number) { return "" + number; }
    static String toString(int number, int radix) { return Long.toString(number, radix); }
    static String toBinaryString(int number) { return Long.toString(number & 0xffffffffL, 2); }
    static String toHexString(int number) { return Long.toString(number & 0xffffffffL, 16); }
    static int compare(int a, int b) { return Long.compare(a, b); }
    static int signum(int number) { return compare(number, 0); }
    static int sum(int a, int b) { return a + b; }
    static int max(int a, int b) { return Math.max(a, b); }
    static int min(int a, int b) { return Math.min(a, b); }
    static int bitCount(int bits) { return Long.bitCount(bits & 0xffffffffL); }
    static int lowestOneBit(int bits) { return bits & -bits; }
    static int numberOfTrailingZeros(int bits) { return bitCount((bits & -bits) - 1); }
    int compareTo(Integer other) { return compare(this, other); }
    int hashCode() { return this; }
}
class Short extends Number { static short MAX_VALUE = 32767, MIN_VALUE = -32768; }
class Byte extends Number { static byte MAX_VALUE = 127, MIN_VALUE = -128; }

class Long extends Number implements Comparable<Long> {
    static long MAX_VALUE = 0x7fffffffffffffffL, MIN_VALUE = 0x8000000000000000L;
    static Long valueOf(long number) { return number; }
    static Long valueOf(String text) { return parseLong(text); }
    static RuntimeException $notNumber(String text) { return new NumberFormatException("For input string: \"" + text + "\""); }
    static long parseLong(String text) { return parseLong(text, 10); }
    static long parseLong(String text, int radix) {
        int first = text != null && (text.startsWith("-") || text.startsWith("+")) ? 1 : 0;
        if (text == null || text.length() == first) throw $notNumber(text);
        long negated = 0;
        for (int i = first; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (digit < 0 || negated < (MIN_VALUE + digit) / radix) throw $notNumber(text);
            negated = negated * radix - digit;
        }
        return text.startsWith("-") ? negated : -negated;
    }
    static String toString(long number) { return "" + number; }
    static String toString(long number, int radix) {
        String last = "" + Character.forDigit((int) Math.abs(number % radix), radix);
        return number / radix != 0 ? toString(number / radix, radix) + last : number < 0 ? "-" + last : last;
    }
    static String toBinaryString(long bits) { return bits >>> 1 == 0 ? "" + bits : toBinaryString(bits >>> 1) + (bits & 1); }
    static int compare(long a, long b) { return a < b ? -1 : a == b ? 0 : 1; }
    static long sum(long a, long b) { return a + b; }
    static int bitCount(long bits) { int count = 0; for (; bits != 0; bits &= bits - 1) count++; return count; }
    static int numberOfTrailingZeros(long bits) { return bitCount((bits & -bits) - 1); }
    int compareTo(Long other) { return compare(this, other); }
    int hashCode() { return (int) (this ^ this >>> 32); }
}

class Double extends Number implements Comparable<Double> {
    static double MAX_VALUE = 1.7976931348623157e308, MIN_VALUE = 4.9e-324, NaN = 0.0 / 0;
    static double POSITIVE_INFINITY = 1.0 / 0, NEGATIVE_INFINITY = -1.0 / 0;
    static Double valueOf(double number) { return number; }
    static Double valueOf(String text) { return parseDouble(text); }
    static double parseDouble(String text) { if ($.parseReal(text) == null) throw Long.$notNumber(text); return $.parseReal(text); }
    static String toString(double number) { return "" + number; }
    static boolean isNaN(double number) { return number != number; }
    static int compare(double a, double b) { return a < b ? -1 : a > b ? 1 : isNaN(a) || isNaN(b) ? Boolean.compare(isNaN(a), isNaN(b)) : Long.compare($.bits(a), $.bits(b)); }
    int compareTo(Double other) { return compare(this, other); }
    int hashCode() { return Long.valueOf($.bits(this)).hashCode(); }
}
class Float extends Number implements Comparable<Float> {
    static float MAX_VALUE = 3.4028235e38f;
    static float parseFloat(String text) { return (float) Double.parseDouble(text); }
    static int compare(float a, float b) { return Double.compare(a, b); }
    int compareTo(Float other) { return compare(this, other); }
}

class Boolean implements Comparable<Boolean> {
    static Boolean TRUE = true, FALSE = false;
    static Boolean valueOf(boolean truth) { return truth; }
    static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }
    static int compare(boolean a, boolean b) { return a == b ? 0 : a ? 1 : -1; }
    boolean booleanValue() { return this; }
    int compareTo(Boolean other) { return compare(this, other); }
    boolean equals(Object other) { return other instanceof Boolean && this == other; }
    int hashCode() { return this ? 1231 : 1237; }
    String toString() { return $.toText(this); }
}

class Character implements Comparable<Character> {
    static Character valueOf(char c) { return c; }
    static String toString(char c) { return "" + c; }
    static boolean isDigit(char c) { return '0' <= c && c <= '9'; }
    static boolean isUpperCase(char c) { return c != toLowerCase(c); }
    static boolean isLowerCase(char c) { return c != toUpperCase(c); }
    static boolean isLetter(char c) { return isUpperCase(c) || isLowerCase(c) || (0x4e00 <= c && c <= 0x9fff); }
    static boolean isAlphabetic(int c) { return isLetter((char) c); }
    static boolean isLetterOrDigit(char c) { return isLetter(c) || isDigit(c); }
    static boolean isWhitespace(char c) { return c == ' ' || (9 <= c && c <= 13); }
    static char toUpperCase(char c) { return toString(c).toUpperCase().charAt(0); }
    static char toLowerCase(char c) { return toString(c).toLowerCase().charAt(0); }
    static int getNumericValue(char c) { return digit(c, 36); }
    static int digit(char c, int radix) {
        int value = isDigit(c) ? c - '0' : 'a' <= (c | 32) && (c | 32) <= 'z' ? (c | 32) - 'a' + 10 : -1;
        return value < radix ? value : -1;
    }
    static char forDigit(int value, int radix) { return (char) (value < 0 || value >= radix ? 0 : value < 10 ? '0' + value : 'a' + value - 10); }
    static int compare(char a, char b) { return a - b; }
    char charValue() { return this; }
    int compareTo(Character other) { return this - other; }
    boolean equals(Object other) { return other instanceof Character && this == other; }
    int hashCode() { return this; }
    String toString() { return $.toText(this); }
}

class String implements Comparable<String>, CharSequence {
    static String $new() { return "" + ""; }
    static String $new(CharSequence text) { return "" + text; }
    static String $new(char[] letters) { return valueOf(letters); }
    static String $new(char[] letters, int first, int count) { return valueOf(letters, first, count); }
    static String valueOf(Object object) { return $.toText(object); }
    static String valueOf(char[] letters) { return $.fromChars(letters.clone()); }
    static String valueOf(char[] letters, int first, int count) { return valueOf(letters).substring(first, first + count); }
    static String copyValueOf(char[] letters) { return valueOf(letters); }
    static String format(String pattern, Object... values);
    static String join(CharSequence separator, CharSequence... parts) { return join(separator, Arrays.asList(parts)); }
    static String join(CharSequence separator, Iterable<any> parts) {
        StringJoiner joined = new StringJoiner(separator);
        for (any part : parts) joined.add($.toText(part));
        return joined.toString();
    }
    int length() { return $.length(this); }
    boolean isEmpty() { return length() == 0; }
    boolean isBlank() { return trim().isEmpty(); }
    char charAt(int index) { return $.charAt(this, index); }
    char[] toCharArray() { return $.toCharArray(this); }
    String substring(int first) { return substring(first, length()); }
    String substring(int first, int past) { return $.substring(this, first, past); }
    String toUpperCase() { return $.toUpperCase(this); }
    String toLowerCase() { return $.toLowerCase(this); }
    String toString() { return this; }
    String concat(String other) { return this + other; }
    String formatted(Object... values) { return format(this, values); }
    boolean equals(Object other) { return $.isSame(this, other); }
    boolean equalsIgnoreCase(String other) { return other != null && toLowerCase().equals(other.toLowerCase()); }
    int hashCode() { int hash = 0; for (char c : toCharArray()) hash = 31 * hash + c; return hash; }
    int compareTo(String other) {
        for (int i = 0; i < Math.min(length(), other.length()); i++) if (charAt(i) != other.charAt(i)) return charAt(i) - other.charAt(i);
        return length() - other.length();
    }
    boolean startsWith(String part) { return startsWith(part, 0); }
    boolean startsWith(String part, int at) { return at >= 0 && at + part.length() <= length() && substring(at, at + part.length()).equals(part); }
    boolean endsWith(String part) { return startsWith(part, length() - part.length()); }
    boolean contains(CharSequence part) { return indexOf(part.toString()) >= 0; }
    int indexOf(int c) { return indexOf("" + (char) c); }
    int indexOf(int c, int first) { return indexOf("" + (char) c, first); }
    int indexOf(String part) { return indexOf(part, 0); }
    int indexOf(String part, int first) { for (int at = first; at <= length(); at++) if (startsWith(part, at)) return at; return -1; }
    int lastIndexOf(int c) { return lastIndexOf("" + (char) c); }
    int lastIndexOf(String part) { int at = length(); while (at >= 0 && !startsWith(part, at)) at--; return at; }
    String strip() { return trim(); }
    String stripTrailing() { int past = length(); while (past > 0 && charAt(past - 1) <= ' ') past--; return substring(0, past); }
    String trim() { String text = stripTrailing(); int first = 0; while (first < text.length() && charAt(first) <= ' ') first++; return text.substring(first); }
    String repeat(int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        return count == 0 ? "" : (this + (count > 1 ? this : "")).repeat(count / 2) + (count % 2 == 1 ? this : "");
    }
    String replace(char old, char c) { return replace("" + old, "" + c); }
    String replace(CharSequence old, CharSequence text) {
        if (old.length() == 0) $.refuse("replace(\"\", …)");
        return join(text, $cut(old.toString()));
    }
    List<String> $cut(String separator) {
        List<String> parts = new ArrayList<>();
        int first = 0;
        for (int at = indexOf(separator); at >= 0; at = indexOf(separator, first)) { parts.add(substring(first, at)); first = at + separator.length(); }
        parts.add(substring(first));
        return parts;
    }
    // The only regular expressions are plain text and runs of spaces.
    List<String> $cutAt(String pattern) {
        if (pattern.equals("\\s") || pattern.equals("\\s+") || pattern.equals(" +")) {
            String text = pattern.equals(" +") ? this : replace('\t', ' ').replace('\n', ' ');
            while (pattern.endsWith("+") && text.contains("  ")) text = text.replace("  ", " ");
            return text.$cut(" ");
        }
        if (pattern.length() == 2 && pattern.charAt(0) == '\\' && !Character.isLetterOrDigit(pattern.charAt(1))) return $cut(pattern.substring(1));
        for (char c : ("" + pattern).toCharArray()) if ("\\.[]{}()*+?^$|".indexOf(c) >= 0) $.refuse("\"" + pattern + "\" (regex)");
        return $cut(pattern);
    }
    String replaceAll(String pattern, String text) {
        if (pattern.isEmpty() || text.contains("$") || text.contains("\\")) $.refuse("replaceAll");
        return join(text, $cutAt(pattern));
    }
    String[] split(String pattern) {
        if (isEmpty()) return new String[] {""};
        List<String> parts = new ArrayList<>();
        if (pattern.isEmpty()) for (char c : toCharArray()) parts.add("" + c);
        else parts = $cutAt(pattern);
        while (!parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) parts.remove(parts.size() - 1);
        return parts.toArray(new String[0]);
    }
}

class StringBuilder implements CharSequence {
    char[] $letters = {};
    StringBuilder() {}
    StringBuilder(int room) {}
    StringBuilder(CharSequence text) { append(text); }
    StringBuilder append(Object value) { $.appendAll($letters, $.toCharArray($.toText(value))); return this; }
    StringBuilder append(char[] letters) { $.appendAll($letters, letters); return this; }
    StringBuilder insert(int at, Object value) { for (char c : $.toCharArray($.toText(value))) $.insertCell($letters, at++, c); return this; }
    StringBuilder delete(int first, int past) { $.removeCells($letters, first, Math.min(past, length())); return this; }
    StringBuilder deleteCharAt(int index) { charAt(index); return delete(index, index + 1); }
    StringBuilder replace(int first, int past, String text) { return delete(first, past).insert(first, text); }
    StringBuilder reverse() { char[] old = $letters.clone(); for (int i = 0; i < old.length; i++) $letters[i] = old[old.length - 1 - i]; return this; }
    void setLength(int length) { $letters = $.resized($letters, length); }
    void setCharAt(int index, char c) { $letters[index] = c; }
    char charAt(int index) { return $letters[index]; }
    int length() { return $letters.length; }
    boolean isEmpty() { return length() == 0; }
    int indexOf(String part) { return toString().indexOf(part); }
    String substring(int first) { return toString().substring(first); }
    String substring(int first, int past) { return toString().substring(first, past); }
    String toString() { return $.fromChars($letters); }
}
class StringBuffer extends StringBuilder { StringBuffer() {} StringBuffer(int room) {} StringBuffer(CharSequence text) { super(text); } }

class Math {
    static double PI = 3.141592653589793, E = 2.718281828459045;
    static int abs(int x); static long abs(long x); static float abs(float x); static double abs(double x); static any abs(any x);
    static int max(int a, int b) { return a < b ? b : a; }
    static long max(long a, long b) { return a < b ? b : a; }
    static float max(float a, float b) { return Double.compare(a, b) < 0 ? b : a; }
    static double max(double a, double b) { return Double.compare(a, b) < 0 ? b : a; }
    static any max(any a, any b) { return a < b ? b + (a - a) : a + (b - b); }
    static int min(int a, int b) { return b < a ? b : a; }
    static long min(long a, long b) { return b < a ? b : a; }
    static float min(float a, float b) { return -max(-a, -b); }
    static double min(double a, double b) { return -max(-a, -b); }
    static any min(any a, any b) { return b < a ? b + (a - a) : a + (b - b); }
    static double sqrt(double x); static double cbrt(double x); static double floor(double x); static double ceil(double x);
    static double rint(double x); static double exp(double x); static double log(double x); static double log10(double x);
    static double sin(double x); static double cos(double x); static double tan(double x); static double atan(double x);
    static double pow(double x, double y); static double atan2(double y, double x); static double hypot(double x, double y);
    static double random();
    static long round(double x) { return (long) (x - floor(x) >= 0.5 ? ceil(x) : floor(x)); }
    static int round(float x) { return (int) (double) round((double) x); }
    static double signum(double x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
    static int floorDiv(int a, int b) { return a / b - (a % b != 0 && (a ^ b) < 0 ? 1 : 0); }
    static int floorMod(int a, int b) { return a - floorDiv(a, b) * b; }
}

class Thread { static void sleep(long milliseconds) {} }

class System {
    static PrintStream out = new PrintStream(), err = new PrintStream.Muted();
    static InputStream in = new InputStream();
    static void exit(int status);
    static long currentTimeMillis() { return (long) ($.now() * 1e3); }
    static long nanoTime() { return (long) ($.seconds() * 1e9); }
    static String lineSeparator() { return "\n"; }
    static void arraycopy(any from, int first, any to, int place, int count) {
        any old = from == to ? $.resized(from, from.length) : from;
        for (int i = 0; i < count; i++) to[place + i] = old[first + i];
    }
}

// A file is the input when it is read, and the output when it is written.
class File { File(String name) { $.openFile(name); } }
class InputStream { void close() {} }
class InputStreamReader extends InputStream { InputStreamReader(InputStream in) {} }
class FileReader extends InputStream { FileReader(String name) { $.openFile(name); } FileReader(File file) {} }
class BufferedInputStream extends InputStream { BufferedInputStream(InputStream in) {} }
class BufferedReader extends InputStream { BufferedReader(InputStream in) {} String readLine() { return $.readLine(); } }

class PrintStream {
    static class Muted extends PrintStream { void $put(String text) {} }
    void $put(String text) { $.print(text); }
    void print(Object value) { $put($.toText(value)); }
    void print(char[] letters) { $put(String.valueOf(letters)); }
    void println() { print("\n"); }
    void println(Object value) { print(value); println(); }
    void println(char[] letters) { print(letters); println(); }
    PrintStream printf(String pattern, Object... values) { return append(String.format(pattern, values)); }
    PrintStream format(String pattern, Object... values) { return printf(pattern, values); }
    PrintStream append(Object value) { print(value); return this; }
    void flush() {}
    void close() { flush(); }
}

// What is not flushed is lost, as it is in Java.
class Writer extends PrintStream {
    StringBuilder $waiting = new StringBuilder();
    boolean $flushesLines;
    void $put(String text) { $waiting.append(text); if ($waiting.length() >= 16384 || ($flushesLines && text.contains("\n"))) flush(); }
    void write(String text) { $put(text); }
    void write(int c) { $put("" + (char) c); }
    void newLine() { println(); }
    void flush() { $.print($waiting.toString()); $waiting.setLength(0); }
}
class OutputStreamWriter extends Writer { OutputStreamWriter(PrintStream out) {} }
class BufferedWriter extends Writer { BufferedWriter(Writer out) {} }
class FileWriter extends Writer { FileWriter(String name) { $.openFile(name); } FileWriter(File file) {} }
class PrintWriter extends Writer {
    PrintWriter(PrintStream out) {}
    PrintWriter(PrintStream out, boolean flushesLines) { $flushesLines = flushesLines; }
    PrintWriter(String name) { $.openFile(name); }
    PrintWriter(File file) {}
}
