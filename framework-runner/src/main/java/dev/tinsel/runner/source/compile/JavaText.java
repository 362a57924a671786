package dev.tinsel.runner.source.compile;

import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;

/** A source file as the compiler reads it. It may be called anything, so that a copy of it needs no edit. */
final class JavaText extends SimpleJavaFileObject {
    private final SourceFile file;
    private final String className;
    private @Nullable SourceText source;
    private String appended = "";

    /** Makes a root of a unit, which is read at once. */
    JavaText(SourceFile file) {
        this(file, "");
        source = file.read();
    }

    /** Makes a helper, which is read only if the compiler needs its class. */
    JavaText(SourceFile file, String className) {
        super(file.path().toUri(), Kind.SOURCE);
        this.file = file;
        this.className = className;
    }

    SourceFile file() {
        return file;
    }

    SourceText source() {
        if (source == null) {
            source = file.readOrEmpty();
        }
        return source;
    }

    /** Gives a compact source file the {@code main} that it must have, and tells whether that changed anything. */
    boolean addMain() {
        boolean untouched = appended.isEmpty();
        appended = "\nvoid main() {}";
        return untouched;
    }

    String className() {
        return className;
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        return source().text() + appended;
    }

    /** Tells whether the compiler has needed it. */
    boolean wasRead() {
        return source != null;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
        return !simpleName.equals("module-info") && !simpleName.equals("package-info");
    }

    /** Words an error in this file as {@code javac} does: the place, the message, and the line with a caret. */
    String describe(Diagnostic<?> error) {
        String text = getCharContent(true);
        String message =
                file.shownAs() + ":" + Math.max(1, error.getLineNumber()) + ": " + error.getMessage(Locale.ROOT);
        int at = (int) Math.min(error.getPosition(), text.length());
        if (at < 0) {
            return message;
        }
        int start = text.lastIndexOf('\n', at - 1) + 1;
        String line = text.substring(start).lines().findFirst().orElse("");
        return message + "\n" + line.replace('\t', ' ') + "\n" + " ".repeat(at - start) + "^";
    }
}
