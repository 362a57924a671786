package dev.tinsel.runner.core.catalog;

import dev.tinsel.runner.support.base.Day;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which solutions the user asks for.
 *
 * @param names none means all
 * @param source of several solutions of a day, the only one wanted
 */
public record Selection(List<String> names, @Nullable String source) {
    public static final Selection ALL = new Selection(List.of(), null);

    public static Selection of(Day day) {
        return new Selection(List.of(day.toString()), null);
    }

    boolean isAll() {
        return names.isEmpty() && source == null;
    }
}
