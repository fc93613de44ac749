package usher.demo;

import java.util.function.ToIntFunction;

/** The one line of a method in the made-up code that commits change and crashes stop at. */
record Line(Area area, String method) {
  private static final int HEADER_LINES = 4;
  private static final int METHOD_LINES = 5;

  static Line random(Dice dice) {
    Area area = dice.pickSkewed(Area.ALL);
    return new Line(area, dice.pick(area.methods()));
  }

  /** Another method of the same class. */
  Line caller(Dice dice) {
    return new Line(
        area, dice.pick(area.methods().stream().filter(m -> !m.equals(method)).toList()));
  }

  String path() {
    return "src/" + area.packageName().replace('.', '/') + "/" + area.className() + ".java";
  }

  /** The whole file, given how often each such line in it has been rewritten. */
  String file(ToIntFunction<Line> rewrites) {
    StringBuilder source = new StringBuilder();
    source.append("package " + area.packageName() + ";\n\n");
    source.append("// Made up for Usher's demo.\nclass " + area.className() + " {\n");
    for (String name : area.methods()) {
      int version = rewrites.applyAsInt(new Line(area, name));
      source.append("  Result " + name + "(Request request) {\n    request.check();\n");
      source.append("    return store." + name + "(request, " + version + ");\n  }\n\n");
    }
    return source.append("}\n").toString();
  }

  /** The stack trace of a crash at this line. */
  String trace(String exception, Line caller) {
    return exception
        + frame()
        + caller.frame()
        + "\n\tat org.example.web.Router.dispatch(Router.java:212)"
        + "\n\tat java.base/java.lang.Thread.run(Thread.java:840)";
  }

  private String frame() {
    int number = HEADER_LINES + METHOD_LINES * area.methods().indexOf(method) + 3;
    String type = area.className();
    return "\n\tat "
        + area.packageName()
        + "."
        + type
        + "."
        + method
        + "("
        + type
        + ".java:"
        + number
        + ")";
  }
}
