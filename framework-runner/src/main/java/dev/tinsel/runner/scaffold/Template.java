package dev.tinsel.runner.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.support.workspace.Install;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The templates among this package's resources. */
final class Template {
    private static final Pattern PLACEHOLDER = Pattern.compile("%([a-z.]+)%");

    private Template() {}

    /** Returns that of a file, such as {@code pom.xml}. */
    static String of(String file) {
        return new String(Install.resource(Template.class, file + ".template"), UTF_8);
    }

    /** Returns it with each {@code %name%} replaced by one of some values, or else by that fact of Tinsel's build. */
    static String fill(String file, Map<String, String> values) {
        return PLACEHOLDER.matcher(of(file)).replaceAll(found -> {
            String value = values.get(found.group(1));
            return Matcher.quoteReplacement(value != null ? value : Install.property(found.group(1)));
        });
    }
}
