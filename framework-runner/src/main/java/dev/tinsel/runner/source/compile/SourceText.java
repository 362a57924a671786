package dev.tinsel.runner.source.compile;

import dev.tinsel.runner.support.workspace.TextFiles;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text of a Java file, and what can be told of it without the compiler, which takes long to start. */
public final class SourceText {
    private static final Pattern COMMENT_OR_LITERAL = Pattern.compile(
            "//[^\r\n]*|/\\*.*?\\*/" // comments
                    + "|\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"\"\"" // a text block
                    + "|\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\n]++|\\\\.)*+'", // a string or a character
            Pattern.DOTALL);
    private static final Pattern PACKAGE = Pattern.compile("(?<![\\w$])package\\s+([^\\s;]+)");
    private static final Pattern BRACE_OR_TYPE =
            Pattern.compile("[{}]|(?<![\\w.])(?:class|record|enum|interface)\\s+(\\p{javaJavaIdentifierPart}+)");

    private final TextFiles.Text decoded;
    private @Nullable String code;

    SourceText(TextFiles.Text decoded) {
        this.decoded = decoded;
    }

    public static SourceText of(String text) {
        return new SourceText(new TextFiles.Text(text, new BitSet()));
    }

    public String text() {
        return decoded.text();
    }

    /** Returns the text without its comments and literals. */
    public String code() {
        if (code == null) {
            code = COMMENT_OR_LITERAL.matcher(text()).replaceAll(" ");
        }
        return code;
    }

    /** Returns the package and a dot, or nothing for the unnamed package. It reads Kotlin's too. */
    public String packagePrefix() {
        Matcher declared = PACKAGE.matcher(code());
        return declared.find() ? declared.group(1).replace("`", "") + "." : "";
    }

    /**
     * Returns the full names of its top-level types.
     *
     * @param stem the file's own name, which counts wherever it is declared, since a broken file may lack a brace
     */
    public List<String> typeNames(String stem) {
        List<String> names = new ArrayList<>();
        int depth = 0;
        for (Matcher token = BRACE_OR_TYPE.matcher(code()); token.find(); ) {
            String name = token.group(1);
            if (name == null) {
                depth += token.group().equals("{") ? 1 : -1;
            } else if (depth <= 0 || name.equals(stem)) {
                names.add(packagePrefix() + name);
            }
        }
        return names.isEmpty() ? List.of(packagePrefix() + stem) : names;
    }

    /** Returns the line of the first byte outside comments that is not UTF-8. */
    OptionalInt strayLine() {
        BitSet strays = (BitSet) decoded.strays().clone();
        for (Matcher token = COMMENT_OR_LITERAL.matcher(text()); !strays.isEmpty() && token.find(); ) {
            if (text().charAt(token.start()) == '/') {
                strays.clear(token.start(), token.end());
            }
        }
        return strays.isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of((int)
                        text().substring(0, strays.nextSetBit(0) + 1).lines().count());
    }
}
