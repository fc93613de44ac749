package usher.advisor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static usher.advice.Question.ASSIGNEE;
import static usher.advice.Question.COMPONENT;
import static usher.advice.Question.DUPLICATE;
import static usher.advisor.Shop.ADA;
import static usher.advisor.Shop.BOB;
import static usher.advisor.Shop.TOM;
import static usher.advisor.Shop.answers;
import static usher.advisor.Shop.probability;
import static usher.advisor.Shop.timeOf;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import usher.advice.Advice;
import usher.report.Field;
import usher.report.Report;

/** Which of a report's words count. */
class WordingTest {
  private static final String TEMPLATE =
      """
      Thank you for writing to the shop! Please fill in each part below.
      Steps to reproduce, in as much detail as you can remember:
      What did you expect to happen, and what happened instead?
      """;
  private static final String USER_AGENT =
      "User Agent: Mozilla/5.0 (X11; Linux x86_64; rv:%d.0) Gecko/20100101 Firefox/%<d.0\n";

  private static Advisor afterSearchReportsWith(int reports, Function<Integer, String> text) {
    List<Report> history = new ArrayList<>(Shop.history(100));
    for (int id = 101; id <= 100 + reports; id++) {
      history.add(
          Bug.filed(id, timeOf(id), "search filter results w" + id)
              .saying(text.apply(id))
              .changed(TOM, Field.COMPONENT, "Search")
              .fixedBy(BOB)
              .report());
    }
    return Shop.advisor(history);
  }

  private static void assertNoPull(Advisor advisor, String text) {
    Bug plain = Bug.filed(9000, timeOf(200), "voucher");
    Advice without = advisor.advise(plain.report());

    Advice with = advisor.advise(plain.saying(text).report());

    assertThat(answers(with, COMPONENT)).startsWith("Basket");
    assertThat(probability(with, ASSIGNEE, BOB))
        .isCloseTo(probability(without, ASSIGNEE, BOB), within(0.03));
    assertThat(answers(with, DUPLICATE)).allMatch(id -> Integer.parseInt(id) <= 100);
  }

  @Test
  void aTemplateDoesNotMakeReportsAlike() {
    assertNoPull(afterSearchReportsWith(60, id -> TEMPLATE), TEMPLATE);
  }

  @Test
  void norDoesAUserAgentHoweverFewShareIt() {
    assertNoPull(afterSearchReportsWith(5, USER_AGENT::formatted), USER_AGENT.formatted(103));
  }

  @Test
  void anIdentifierMatchesItsWords() {
    Report report = Bug.filed(9000, timeOf(200), "error").saying("in LoginPasswordForm").report();

    assertThat(answers(Shop.advisor(Shop.history(100)).advise(report), COMPONENT))
        .startsWith("Login");
  }

  @ParameterizedTest
  @CsvSource({
    "Корзина пуста после оплаты, Поиск ничего не находит, КОРЗИНА опять пуста",
    "付款后购物车变空了, 搜索没有任何结果, 购物车又空了",
    "カートがからになる, けんさくできません, またカートがから",
    "ตะกร้าว่างเปล่าหลังชำระเงิน, ค้นหาไม่พบสินค้า, ทำไมตะกร้าว่างเปล่า",
    "السلة فارغة بعد الدفع, البحث لا يعمل, السلة فارغة مجددا"
  })
  void otherScriptsAreRead(String basket, String search, String again) {
    List<Report> history =
        List.of(
            Bug.filed(1, timeOf(1), basket).fixedBy(ADA).report(),
            Bug.filed(2, timeOf(2), search).fixedBy(BOB).report());

    Advice advice = Shop.trainedOn(history).advise(Bug.filed(3, timeOf(20), again).report());

    assertThat(answers(advice, DUPLICATE)).startsWith("1");
    assertThat(answers(advice, ASSIGNEE)).startsWith(ADA);
  }
}
