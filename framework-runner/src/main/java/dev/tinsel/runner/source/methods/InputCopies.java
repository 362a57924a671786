package dev.tinsel.runner.source.methods;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The lists and arrays in which the input has been handed to a day, and which the day may have changed. */
public final class InputCopies {
    private record Copy(ParameterKind kind, Object value, ParameterKind.Supplies supplies) {}

    private final List<Copy> copies = new ArrayList<>();
    private final boolean shared;

    /** @param shared whether all calls get the same list or array, and not each its own */
    public InputCopies(boolean shared) {
        this.shared = shared;
    }

    Object handOut(ParameterKind kind, ParameterKind.Supplies supplies) {
        for (Copy copy : copies) {
            if (shared && copy.kind() == kind) {
                return copy.value();
            }
        }
        Object value = kind.makeNew(supplies);
        copies.add(new Copy(kind, value, supplies));
        return value;
    }

    List<Class<?>> types() {
        return copies.stream().<Class<?>>map(copy -> copy.value().getClass()).toList();
    }

    boolean haveChanged() {
        for (Copy copy : copies) {
            if (!Objects.deepEquals(copy.value(), copy.kind().makeNew(copy.supplies()))) {
                return true;
            }
        }
        return false;
    }
}
