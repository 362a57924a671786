package dev.tinsel.api.tools;

/** Checks the objects that the tools of this package look up by {@code equals}. */
final class Keys {
    private Keys() {}

    /** Returns a key, unless it is null or an array. */
    static <K> K require(K key) {
        if (key.getClass().isArray()) {
            throw new IllegalArgumentException("An array (" + key.getClass().getSimpleName() + ") cannot be a key,"
                    + " since it equals no other array. Use a record, a List or a String.");
        }
        return key;
    }
}
