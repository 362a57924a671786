package dev.tinsel.runner.compile;

import dev.tinsel.runner.host.PluginException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.JavaFileObject;

/** A unit's helpers by the classes that they declare, so that neither a helper's folder nor its name matters. */
final class SourcePath {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");
    private static final Pattern TOP_LEVEL =
            Pattern.compile("(?m)^(?:[a-z-]+ +)*?(?:class|record|enum|@?interface) +(\\p{javaJavaIdentifierPart}+)");

    private final Map<String, Map<String, JavaFileObject>> byPackage = new HashMap<>();

    SourcePath(Unit unit) {
        List<SourceFile> helpers = new ArrayList<>(unit.helpers());
        helpers.remove(unit.file());
        helpers.sort(Comparator.comparingInt(helper -> distance(unit.file().path(), helper.path())));
        for (SourceFile helper : helpers) {
            try {
                add(helper, helper.read());
            } catch (PluginException unreadable) {
                // A day that needs this helper is told which class is missing.
            }
        }
    }

    Collection<JavaFileObject> filesIn(String packageName) {
        return byPackage.getOrDefault(packageName, Map.of()).values();
    }

    private void add(SourceFile helper, String text) {
        Matcher declared = PACKAGE.matcher(text);
        String packageName = declared.find() ? declared.group(1) : "";
        List<String> names = new ArrayList<>();
        TOP_LEVEL.matcher(text).results().forEach(type -> names.add(type.group(1)));
        String stem = String.valueOf(helper.path().getFileName()).replace(".java", "");
        if (names.isEmpty() || text.contains(" " + stem)) {
            names.add(stem);
        }
        for (String name : names) {
            String className = packageName.isEmpty() ? name : packageName + "." + name;
            byPackage
                    .computeIfAbsent(packageName, key -> new HashMap<>())
                    .putIfAbsent(name, new JavaText(helper, text, className));
        }
    }

    /** Counts the steps between folders; one up is shorter than one down, where another year's helpers lie. */
    private static int distance(Path day, Path helper) {
        int steps = 0;
        for (Path step : Objects.requireNonNull(day.getParent()).relativize(helper)) {
            steps += step.toString().equals("..") ? 1 : 100;
        }
        return steps;
    }
}
