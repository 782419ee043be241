package parlor;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A learner's compiled classes. Each loader defines them anew, and so has fresh static fields. */
final class Classes {
    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int STRING = 8;
    private static final int FIELD = 9;
    private static final int METHOD = 10;
    /** The bytes after each tag of the constant pool, as the JVM's specification gives them (4.4). */
    private static final int[] LENGTHS = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private static final int POOL_COUNT = 8;
    private static final byte[] HARNESS = "parlor/Harness".getBytes(StandardCharsets.UTF_8);
    /** The members that a resident must not let a program reach. The harness has its own of each. */
    private static final List<String> REPLACED =
            Arrays.asList("java/lang/System.exit", "java/io/FileDescriptor.in", "java/io/FileDescriptor.out");
    /** The run's input, by a path as long as {@code /dev/stdin}. */
    private static final byte[] INPUT = ".././input".getBytes(StandardCharsets.UTF_8);

    boolean usesDescriptors;

    private final Map<String, byte[]> code = new TreeMap<>();
    private final boolean isResident;

    Classes(Path folder, boolean isResident) throws IOException {
        this.isResident = isResident;
        read(folder.toFile(), "");
    }

    Set<String> names() {
        return code.keySet();
    }

    ClassLoader newLoader() {
        return new ClassLoader() {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                byte[] bytes = code.get(name);
                if (bytes == null) {
                    return super.loadClass(name, resolve);
                }
                synchronized (getClassLoadingLock(name)) {
                    Class<?> loaded = findLoadedClass(name);
                    return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
                }
            }
        };
    }

    private void read(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix.concat(file.getName());
            if (file.isDirectory() && !name.equals("parlor")) {
                read(file, name.concat("."));
            } else if (name.endsWith(".class")) {
                byte[] bytes = Files.readAllBytes(file.toPath());
                code.put(name.substring(0, name.lastIndexOf('.')), isResident ? relinked(bytes) : bytes);
            }
        }
    }

    /** Adds the harness to a class's constant pool, and points the replaced members at it. */
    private byte[] relinked(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(POOL_COUNT);
        int[] starts = new int[count];
        int end = POOL_COUNT + 2;
        for (int index = 1; index < count; index++) {
            int tag = bytes[end];
            starts[index] = end + 1;
            end += 1 + LENGTHS[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
            index += tag == LONG || tag == DOUBLE ? 1 : 0;
        }
        for (int start : starts) {
            int tag = start > 0 ? bytes[start - 1] : 0;
            if (tag == FIELD || tag == METHOD) {
                String member = nameAt(file, starts, start).concat(".").concat(nameAt(file, starts, start + 2));
                if (REPLACED.contains(member)) {
                    file.putChar(start, (char) (count + 1));
                    usesDescriptors |= tag == FIELD;
                }
            } else if (tag == STRING && textAt(file, starts, start).equals("/dev/stdin")) {
                System.arraycopy(INPUT, 0, bytes, starts[file.getChar(start)] + 2, INPUT.length);
            }
        }
        file.putChar(POOL_COUNT, (char) (count + 2));
        ByteBuffer longer = ByteBuffer.allocate(bytes.length + HARNESS.length + 6).put(bytes, 0, end);
        longer.put((byte) UTF8).putChar((char) HARNESS.length).put(HARNESS);
        longer.put((byte) CLASS).putChar((char) count);
        return longer.put(bytes, end, bytes.length - end).array();
    }

    /** The name of the class or member whose index stands at this offset. */
    private static String nameAt(ByteBuffer file, int[] starts, int offset) {
        return textAt(file, starts, starts[file.getChar(offset)]);
    }

    /** The text whose index stands at this offset. */
    private static String textAt(ByteBuffer file, int[] starts, int offset) {
        int text = starts[file.getChar(offset)];
        return new String(file.array(), text + 2, file.getChar(text), StandardCharsets.UTF_8);
    }
}
