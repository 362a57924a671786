package dev.tinsel.runner.project.init;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A class as its file declares it.
 *
 * @param file its path from the workspace, with forward slashes
 * @param name its binary name
 * @param supertypes the simple names of what it extends and implements
 * @param imports those of its file
 */
record Declared(
        String file,
        String name,
        boolean isAbstract,
        List<String> supertypes,
        List<String> imports,
        Set<String> fields,
        List<Member> members) {
    /** The name of the member that holds the initialisers. */
    static final String INITIALISERS = "<init>";

    /** A parameter, with its type as written but without packages. */
    record Variable(String type, String name) {}

    /**
     * A method, or under the name {@code new} a constructor.
     *
     * @param mentions the names in its body; a static call also as {@code Files.write}
     * @param literals the strings in its body
     * @param changes the variables that it assigns or adds to
     */
    record Member(
            String name,
            boolean isStatic,
            String returns,
            List<Variable> parameters,
            Set<String> mentions,
            Set<String> literals,
            Set<String> changes) {
        Member(String name, boolean isStatic, String returns, List<Variable> parameters) {
            this(name, isStatic, returns, parameters, new HashSet<>(), new LinkedHashSet<>(), new HashSet<>());
        }
    }

    String simpleName() {
        return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
    }

    boolean isKotlin() {
        return file.endsWith(".kt");
    }

    boolean isCompiled() {
        return file.endsWith(".class");
    }

    boolean isNested() {
        return name.contains("$");
    }

    /** Returns the folder that its package starts in, or its own if it does not lie in that of its package. */
    String root() {
        String folder = "/" + ProjectTree.parentOf(file);
        String packagePath = name.contains(".")
                ? "/" + name.substring(0, name.lastIndexOf('.')).replace('.', '/')
                : "";
        String root =
                folder.endsWith(packagePath) ? folder.substring(0, folder.length() - packagePath.length()) : folder;
        return root.isEmpty() ? root : root.substring(1);
    }
}
