package dev.tinsel.runner.source.compile;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.tinsel.api.Puzzle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** The classes of a compiled file that solve a day: its puzzles, or else its plain classes. */
record DayClasses(List<String> puzzles, List<String> plain) {
    /**
     * Finds them in a file that the task has analysed.
     *
     * @param stem the file's name without its extension
     */
    static DayClasses in(CompilationUnitTree file, JavacTask task, String stem) {
        List<TypeElement> topLevel = new ArrayList<>();
        for (Tree declared : file.getTypeDecls()) {
            if (Trees.instance(task).getElement(new TreePath(new TreePath(file), declared))
                    instanceof TypeElement type) {
                topLevel.add(type);
            }
        }
        List<String> puzzles = puzzles(topLevel, task);
        return new DayClasses(puzzles, puzzles.isEmpty() ? plain(topLevel, task, stem) : List.of());
    }

    private static List<String> puzzles(List<TypeElement> topLevel, JavacTask task) {
        TypeMirror puzzle =
                task.getElements().getTypeElement(Puzzle.class.getName()).asType();
        Set<String> names = new TreeSet<>();
        for (Deque<TypeElement> types = new ArrayDeque<>(topLevel); !types.isEmpty(); ) {
            TypeElement type = types.remove();
            types.addAll(ElementFilter.typesIn(type.getEnclosedElements()));
            if (isConcrete(type) && task.getTypes().isSubtype(task.getTypes().erasure(type.asType()), puzzle)) {
                names.add(task.getElements().getBinaryName(type).toString());
            }
        }
        return List.copyOf(names);
    }

    /** The class that the file is named after stands for all, since the others serve it. */
    private static List<String> plain(List<TypeElement> topLevel, JavacTask task, String stem) {
        List<String> names = new ArrayList<>();
        for (TypeElement type : topLevel) {
            if (isConcrete(type) && hasPart1(type, task)) {
                String name = task.getElements().getBinaryName(type).toString();
                if (type.getSimpleName().contentEquals(stem)) {
                    return List.of(name);
                }
                names.add(name);
            }
        }
        return names;
    }

    private static boolean hasPart1(TypeElement type, JavacTask task) {
        return ElementFilter.methodsIn(task.getElements().getAllMembers(type)).stream()
                .anyMatch(method -> method.getSimpleName().contentEquals("part1"));
    }

    private static boolean isConcrete(TypeElement type) {
        return !type.getModifiers().contains(Modifier.ABSTRACT);
    }
}
