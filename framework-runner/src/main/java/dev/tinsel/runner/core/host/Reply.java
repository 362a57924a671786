package dev.tinsel.runner.core.host;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.support.base.Day;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a host answers. */
public final class Reply {
    private Reply() {}

    /** A puzzle class, with its day if that is known without running it. */
    public record Found(String className, @Nullable Day day) {}

    /** A puzzle's day and title. */
    public record Info(Day day, String title) {}

    /** An example, with what it expects of each part that it covers. */
    public record Example(byte[] input, Map<Integer, Answer> expected, Map<String, String> options) {}

    /** The reply to a request whose results all came as events. */
    public record Done() {}
}
