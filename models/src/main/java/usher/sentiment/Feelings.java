package usher.sentiment;

import java.util.regex.Pattern;

/** Words of feeling, pooled so that a rare one is known by what the common ones taught. */
final class Feelings {
  private static final Pattern GLAD =
      Pattern.compile(
          "(admir|ador|amaz|appreciat|awesome|beaut|bless|bravo|brillian|charm|cheer|congrat|delight"
              + "|elegan|enjoy|excellen|excit|fabul|fantast|genius|glad|gorgeous|grateful|happ[iy]"
              + "|impressive|incredibl|kudos|lifesav|lov[ei]|magnific|marvel|outstanding|perfect"
              + "|pleas(ed|ant|ur)|splendid|superb|terrific|thank|wonderful).*"
              + "|cool|clever|helpful|luck|fun|good|great|neat|nice|nicely|rocks|sweet|thx|wow|yay|[:;=]-?[)dp]");
  private static final Pattern UPSET =
      Pattern.compile(
          "(abhor|abus|afraid|appall|fright|lame|agon[iy]|angr|annoy|anxi|asham|atroci|aw+ful|crap|craz|damn|depress|despair"
              + "|desperat|despis|disappoint|disast|disgust|dislik|dread|dumb|embarrass|fear|frustrat"
              + "|fuck|furious|hat(e|ing|red)|headache|hideous|hopeless|horr|hurt|idiot|infuriat|insan"
              + "|irritat|loath|lousy|madden|miser|nast|nightmar|outrag|pain(s|ful|$)|pathetic|piss"
              + "|ridicul|rubbish|sad(ly|den|$)|scar[ey]|shame|shit|stupid|suck|suffer|terribl|terrif[iy](ed|ing)"
              + "|ugl|unfortunate|unhapp|upset|useless|worr|worthless).*"
              + "|a+r+g+h*|bad|evil|hell|mad|sick|u+g+h+|worse|worst|wtf|[:;=]'?-?\\(");

  private Feelings() {}

  static Polarity of(String token) {
    if (GLAD.matcher(token).matches()) {
      return Polarity.POSITIVE;
    }
    return UPSET.matcher(token).matches() ? Polarity.NEGATIVE : Polarity.NEUTRAL;
  }
}
