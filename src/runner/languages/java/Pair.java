package javafx.util;

/** The pair that LeetCode supplies. */
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    public Pair(K key, V value) {
        super(key, value);
    }
}
