package parlor;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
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

/**
 * Runs a learner's classes: {@code Harness check|once|resident FOLDER FUNCTION ARITY}.
 *
 * <p>FUNCTION is empty for a whole program. The protocol is described in {@code
 * runner/resident.rs}. This compiles as Java 8, which some judges still use.
 */
public final class Harness {
    private static final Path INPUT = Paths.get("../input");
    private static final String OUTPUT = "../output";
    private static final int UNUSABLE = 78;
    /** The size of the buffer under the real {@code System.out}. */
    private static final int CONSOLE_BUFFER = 128;

    /** In a resident, these stand in for the fields of {@code FileDescriptor}. */
    public static volatile FileDescriptor in, out;

    private static Classes classes;
    private static String function;
    private static int arity;
    private static String entryClass;
    private static OutputStream answers;
    private static volatile Gate gate;
    private static volatile int status;

    private Harness() {}

    public static void main(String[] arguments) throws Exception {
        String mode = arguments[0];
        classes = new Classes(Paths.get(arguments[1]), mode.equals("resident"));
        function = arguments[2];
        arity = Integer.parseInt(arguments[3]);
        entryClass = findEntryClass();
        if (entryClass == null && !function.isEmpty()) {
            function = "";
            entryClass = findEntryClass();
        }
        if (mode.equals("check")) {
            String form = function.isEmpty() ? "program " : "function ";
            System.out.write((form + (entryClass == null ? "" : entryClass)).getBytes("UTF-8"));
            System.out.flush();
            return;
        }
        answers = new BufferedOutputStream(new FileOutputStream(OUTPUT, true));
        if (mode.equals("resident")) {
            serve();
        }
        boolean hasEndedWell = runCase(Arrays.copyOfRange(arguments, 4, arguments.length));
        answers.flush();
        if (!hasEndedWell || !function.isEmpty()) {
            System.exit(hasEndedWell ? 0 : 1);
        }
    }

    /** In a resident, calls of {@code System.exit} come here, and end only the case. */
    public static void exit(int code) {
        if (gate.isOpen) {
            gate.isOpen = false;
            status = code;
        }
        throw new Exit();
    }

    private static void serve() throws Exception {
        InputStream requests = System.in;
        PrintStream replies = System.out;
        byte[] request = new byte[4096];
        Thread.setDefaultUncaughtExceptionHandler(new Reporter());
        while (true) {
            replies.print("\nparlor " + status + "\n");
            replies.flush();
            int length = requests.read(request);
            if (length < 0) {
                Runtime.getRuntime().halt(0);
            }
            String words = new String(request, 0, length, StandardCharsets.UTF_8).trim();
            status = 0;
            gate = new Gate();
            System.setIn(new ByteArrayInputStream(Files.readAllBytes(INPUT)));
            // As with the real one, nothing flushes what the program has left in a buffer.
            System.setOut(new PrintStream(new BufferedOutputStream(gate, CONSOLE_BUFFER), true));
            boolean opens = classes.usesDescriptors;
            try (FileInputStream input = opens ? new FileInputStream(INPUT.toFile()) : null;
                    FileOutputStream output = opens ? new FileOutputStream(OUTPUT, true) : null) {
                in = opens ? input.getFD() : null;
                out = opens ? output.getFD() : null;
                if (!runCase(words.isEmpty() ? new String[0] : words.split(" ")) && gate.isOpen) {
                    status = 1;
                }
                joinThreads();
            }
            gate.isOpen = false;
            answers.flush();
        }
    }

    /** Returns false if the program threw an exception. */
    private static boolean runCase(String[] arguments) throws Exception {
        try {
            Class<?> type = classes.newLoader().loadClass(entryClass);
            Method entry = entryOf(type);
            entry.setAccessible(true);
            Object owner = Modifier.isStatic(entry.getModifiers()) ? null : construct(type);
            if (function.isEmpty()) {
                entry.invoke(owner, Arrays.copyOf(new Object[] {arguments}, entry.getParameterCount()));
            } else {
                call(entry, owner);
            }
            return true;
        } catch (InvocationTargetException wrapper) {
            return report(wrapper.getCause());
        } catch (ExceptionInInitializerError wrapper) {
            return report(wrapper.getCause());
        } catch (Exit | VirtualMachineError inInitializer) {
            return report(inInitializer);
        }
    }

    private static void call(Method entry, Object owner) throws Exception {
        String text = new String(Files.readAllBytes(INPUT), StandardCharsets.UTF_8);
        Object[] values = null;
        try {
            values = new Json(text).arguments(entry.getGenericParameterTypes());
        } catch (RuntimeException misfit) {
            System.err.println(entry.toGenericString() + " cannot take " + misfit.getMessage());
            Runtime.getRuntime().halt(UNUSABLE);
        }
        Object result = entry.invoke(owner, values);
        boolean isVoid = entry.getReturnType() == void.class && values.length > 0;
        StringBuilder answer = new StringBuilder(isVoid ? "void " : "");
        Json.write(isVoid ? values[0] : result, answer);
        answers.write(answer.append('\n').toString().getBytes(StandardCharsets.UTF_8));
    }

    /** Prints the program's own frames of an exception, and returns whether it was only an exit. */
    private static boolean report(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        int end = frames.length;
        while (end > 0 && !classes.names().contains(frames[end - 1].getClassName())) {
            end--;
        }
        if (!(error instanceof Exit)) {
            error.setStackTrace(Arrays.copyOf(frames, end));
            error.printStackTrace();
        }
        return error instanceof Exit;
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

    /** Of several classes that would do, the one with the judge's name wins. */
    private static String findEntryClass() throws ClassNotFoundException {
        String found = null;
        ClassLoader loader = classes.newLoader();
        for (String name : classes.names()) {
            boolean isPreferred = found == null || name.matches("(.*[.$])?(Solution|Main)");
            if (isPreferred && entryOf(loader.loadClass(name)) != null) {
                found = name;
            }
        }
        return found;
    }

    /** Of several methods that would do, a public one wins. */
    private static Method entryOf(Class<?> type) {
        Method found = null;
        for (Method method : type.getDeclaredMethods()) {
            int modifiers = method.getModifiers();
            boolean fits =
                    function.isEmpty()
                            ? isMain(method)
                            : method.getName().equals(function) && method.getParameterCount() == arity;
            if (fits && !Modifier.isAbstract(modifiers) && (found == null || Modifier.isPublic(modifiers))) {
                found = method;
            }
        }
        return found;
    }

    private static boolean isMain(Method method) {
        if (!method.getName().equals("main")) {
            return false;
        }
        boolean takesWords = Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
        int classic = Modifier.PUBLIC | Modifier.STATIC;
        boolean isAnyAllowed = Double.parseDouble(System.getProperty("java.specification.version")) >= 25;
        return isAnyAllowed
                ? takesWords || method.getParameterCount() == 0
                : takesWords && (method.getModifiers() & classic) == classic;
    }

    private static Object construct(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor =
                isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(construct(outer)) : constructor.newInstance();
    }

    /** The way to the output file for one case. Closing it leaves the file open for the next. */
    private static final class Gate extends OutputStream {
        volatile boolean isOpen = true;

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            if (isOpen && function.isEmpty()) {
                answers.write(bytes, start, length);
            }
        }
    }

    private static final class Reporter implements Thread.UncaughtExceptionHandler {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            report(error);
        }
    }

    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        Exit() {
            super("System.exit", null, false, false);
        }
    }
}
