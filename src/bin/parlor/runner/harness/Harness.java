package parlor;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Runs a learner's classes: {@code Harness once|resident main|solution FOLDER}.
 *
 * <p>Each case has its own class loader, and so fresh static fields. The protocol is described in
 * {@code runner/resident.rs}. This compiles as Java 8, which some judges still use.
 */
public final class Harness {
    private static final Path INPUT = Paths.get("../input");
    private static final String OUTPUT = "../output";
    private static final int UNUSABLE = 78;
    private static final Map<String, byte[]> CLASSES = new TreeMap<>();

    private static boolean isResident;
    private static boolean isSolution;
    private static String entryClass;
    private static OutputStream answers;
    private static volatile Gate gate;
    private static volatile int status;

    private Harness() {}

    public static void main(String[] arguments) throws Exception {
        isResident = arguments[0].equals("resident");
        isSolution = arguments[1].equals("solution");
        readClasses(Paths.get(arguments[2]));
        entryClass = findEntryClass();
        answers = new FileOutputStream(OUTPUT, true);
        if (isResident) {
            serve();
        } else if (!runCase()) {
            System.exit(1);
        }
    }

    /** Stands in for {@code System.exit}, so that it ends only the case. */
    public static void exit(int code) {
        if (!isResident) {
            System.exit(code);
        }
        System.out.flush();
        gate.isOpen = false;
        status = code;
        throw new Exit();
    }

    private static void serve() throws Exception {
        InputStream requests = System.in;
        PrintStream replies = System.out;
        while (true) {
            replies.print("\nparlor " + status + "\n");
            replies.flush();
            if (requests.read() < 0) {
                Runtime.getRuntime().halt(0);
            }
            status = 0;
            gate = new Gate(!isSolution);
            System.setIn(new ByteArrayInputStream(Files.readAllBytes(INPUT)));
            System.setOut(new PrintStream(new BufferedOutputStream(gate)));
            if (!runCase()) {
                status = 1;
            }
            joinThreads();
            System.out.flush();
            gate.isOpen = false;
        }
    }

    /** Returns false if the program threw an exception. */
    private static boolean runCase() throws Exception {
        try {
            Class<?> type = new Loader().loadClass(entryClass);
            Method entry = entryOf(type);
            entry.setAccessible(true);
            Object owner = Modifier.isStatic(entry.getModifiers()) ? null : construct(type);
            if (isSolution) {
                Object answer = entry.invoke(owner, readBoardAndCursor());
                answers.write((answer + "\n").getBytes(StandardCharsets.UTF_8));
            } else {
                entry.invoke(owner, (Object) new String[0]);
            }
            return true;
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            Throwable error = wrapper.getCause();
            if (!(error instanceof Exit)) {
                printOwnFrames(error);
            }
            return error instanceof Exit;
        }
    }

    private static void printOwnFrames(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        int end = frames.length;
        while (end > 0 && !CLASSES.containsKey(frames[end - 1].getClassName())) {
            end--;
        }
        error.setStackTrace(Arrays.copyOf(frames, end));
        error.printStackTrace();
    }

    private static void joinThreads() throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount()];
        Thread.enumerate(threads);
        for (Thread thread : threads) {
            if (thread != null && thread != Thread.currentThread() && !thread.isDaemon()) {
                thread.join();
            }
        }
    }

    /** Reads {@code [[1,0],[0,1]], 0, 0}. */
    private static Object[] readBoardAndCursor() throws IOException {
        String text = new String(Files.readAllBytes(INPUT), StandardCharsets.US_ASCII);
        String[] parts = text.split("]");
        int[][] board = new int[parts.length - 2][];
        for (int row = 0; row < board.length; row++) {
            board[row] = numbers(parts[row]);
        }
        int[] cursor = numbers(parts[parts.length - 1]);
        return new Object[] {board, cursor[0], cursor[1]};
    }

    private static int[] numbers(String text) {
        String[] words = text.replaceAll("\\D+", " ").trim().split(" ");
        int[] numbers = new int[words.length];
        for (int index = 0; index < words.length; index++) {
            numbers[index] = Integer.parseInt(words[index]);
        }
        return numbers;
    }

    private static void readClasses(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Object file : files.toArray()) {
                String path = folder.relativize((Path) file).toString();
                if (path.endsWith(".class")) {
                    String name = path.substring(0, path.lastIndexOf('.')).replaceAll("[/\\\\]", ".");
                    if (!name.startsWith(Harness.class.getName())) {
                        CLASSES.put(name, Files.readAllBytes((Path) file));
                    }
                }
            }
        }
    }

    /** Of several classes that would do, the one with the judge's name wins. */
    private static String findEntryClass() throws ClassNotFoundException {
        String found = null;
        Loader loader = new Loader();
        for (String name : CLASSES.keySet()) {
            boolean isPreferred = found == null || name.matches("(.*[.$])?(Solution|Main)");
            if (isPreferred && entryOf(loader.loadClass(name)) != null) {
                found = name;
            }
        }
        if (found == null) {
            String wanted = isSolution ? "solution(int[][] board, int r, int c)" : "main(String[])";
            System.err.println("it has no method `" + wanted + "`");
            System.exit(UNUSABLE);
        }
        return found;
    }

    private static Method entryOf(Class<?> type) {
        try {
            Method entry =
                    isSolution
                            ? type.getDeclaredMethod("solution", int[][].class, int.class, int.class)
                            : type.getDeclaredMethod("main", String[].class);
            return Modifier.isAbstract(entry.getModifiers()) ? null : entry;
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }

    private static Object construct(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor =
                isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(construct(outer)) : constructor.newInstance();
    }

    private static final class Loader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = CLASSES.get(name);
            if (code == null) {
                return super.loadClass(name, resolve);
            }
            synchronized (getClassLoadingLock(name)) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, code, 0, code.length);
            }
        }
    }

    /** The way to the output file for one case. Closing it leaves the file open for the next. */
    private static final class Gate extends OutputStream {
        volatile boolean isOpen;

        Gate(boolean isOpen) {
            this.isOpen = isOpen;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            if (isOpen) {
                answers.write(bytes, start, length);
            }
        }
    }

    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        Exit() {
            super("System.exit", null, false, false);
        }
    }
}
