package parlor;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/** A function's arguments from JSON, by the types of its signature, and its result as JSON. */
final class Json {
    private final String text;
    private int at;

    Json(String text) {
        this.text = text;
    }

    Object[] arguments(Type[] types) {
        Object[] values = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            int start = at;
            try {
                values[index] = read(types[index]);
            } catch (RuntimeException misfit) {
                throw new IllegalArgumentException(text.substring(start, Math.min(text.length(), start + 60)));
            }
        }
        return values;
    }

    static void write(Object value, StringBuilder out) {
        if (value instanceof Iterable || value != null && value.getClass().isArray()) {
            out.append('[');
            String separator = "";
            for (Object item : itemsOf(value)) {
                write(item, out.append(separator));
                separator = ",";
            }
            out.append(']');
        } else if (value instanceof CharSequence || value instanceof Character) {
            out.append('"');
            for (char letter : value.toString().toCharArray()) {
                boolean isPlain = letter >= ' ' && letter != '"' && letter != '\\';
                out.append(isPlain ? (Object) letter : String.format("\\u%04x", (int) letter));
            }
            out.append('"');
        } else {
            out.append(value);
        }
    }

    private static Iterable<?> itemsOf(Object value) {
        if (value instanceof Iterable) {
            return (Iterable<?>) value;
        }
        List<Object> items = new ArrayList<>();
        for (int index = 0; index < Array.getLength(value); index++) {
            items.add(Array.get(value, index));
        }
        return items;
    }

    private static Class<?> classOf(Type type) {
        if (type instanceof GenericArrayType) {
            return Array.newInstance(classOf(itemType(type)), 0).getClass();
        }
        return (Class<?>) (type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type);
    }

    private static Type itemType(Type type) {
        if (type instanceof ParameterizedType) {
            return ((ParameterizedType) type).getActualTypeArguments()[0];
        }
        return type instanceof GenericArrayType
                ? ((GenericArrayType) type).getGenericComponentType()
                : ((Class<?>) type).getComponentType();
    }

    private Object read(Type type) {
        char first = next();
        if (first == '[') {
            List<Object> items = new ArrayList<>();
            for (at++; next() != ']'; ) {
                items.add(read(itemType(type)));
            }
            at++;
            return collect(items, type);
        }
        String word = first == '"' ? string() : word();
        if (first != '"' || type instanceof Class && !classOf(type).isArray()) {
            return scalar(word, classOf(type));
        }
        // A row of a grid may be wanted as its characters.
        List<Object> letters = new ArrayList<>();
        for (char letter : word.toCharArray()) {
            letters.add(scalar(String.valueOf(letter), classOf(itemType(type))));
        }
        return collect(letters, type);
    }

    private static Object collect(List<Object> items, Type type) {
        if (!classOf(type).isArray()) {
            return classOf(type).cast(items);
        }
        Object array = Array.newInstance(classOf(itemType(type)), items.size());
        for (int index = 0; index < items.size(); index++) {
            Array.set(array, index, items.get(index));
        }
        return array;
    }

    private static Object scalar(String word, Class<?> type) {
        if (type == int.class || type == Integer.class) {
            return Integer.valueOf(word);
        } else if (type == long.class || type == Long.class) {
            return Long.valueOf(word);
        } else if (type == double.class || type == Double.class) {
            return Double.valueOf(word);
        } else if (type == float.class || type == Float.class) {
            return Float.valueOf(word);
        } else if (type == boolean.class || type == Boolean.class) {
            return word.equals("true") || word.equals("1");
        } else if ((type == char.class || type == Character.class) && word.length() == 1) {
            return word.charAt(0);
        }
        return type.cast(word);
    }

    /** Moves past spaces and commas, to the start of a value or the end of a list. */
    private char next() {
        while (text.charAt(at) == ',' || text.charAt(at) <= ' ') {
            at++;
        }
        return text.charAt(at);
    }

    private String word() {
        int start = at;
        while (at < text.length() && text.charAt(at) > ' ' && ",]".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return text.substring(start, at);
    }

    private String string() {
        StringBuilder value = new StringBuilder();
        for (at++; text.charAt(at) != '"'; at++) {
            if (text.charAt(at) != '\\') {
                value.append(text.charAt(at));
            } else if (text.charAt(++at) == 'u') {
                value.append((char) Integer.parseInt(text.substring(at + 1, at + 5), 16));
                at += 4;
            } else {
                value.append("\b\f\n\r\t\"\\/".charAt("bfnrt\"\\/".indexOf(text.charAt(at))));
            }
        }
        at++;
        return value.toString();
    }
}
