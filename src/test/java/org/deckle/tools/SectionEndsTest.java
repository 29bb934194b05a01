package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.p;
import static org.deckle.tools.Desk.span;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A section under a title made by hand ends where a reader would say. A star makes a line bold. */
class SectionEndsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *1. Fees/a/*2. LIMITATION OF LIABILITY/b/*3. Term/c              | 2         | 2. LIMITATION OF LIABILITY/b
            *1. FEES/a/*Late payment/b/*2. Term/c                            | 1         | 1. FEES/a/Late payment/b
            *1. Fees/a/*1.1 VAT AND DUTY/b/*1.2 Interest/c/*2. Term/d        | 1         | 1. Fees/a/1.1 VAT AND DUTY/b/1.2 Interest/c
            *1. Fees/a/*1.1 VAT AND DUTY/b/*1.2 Interest/c/*2. Term/d        | 1.1       | 1.1 VAT AND DUTY/b
            *1. Fees/a/2. The term is one year./b                            | 1         | 1. Fees/a
            *1. Fees/1. Rent./2. Water./2 days later./*2. Term/b             | Fees      | 1. Fees/1. Rent./2. Water./2 days later.
            *ARTICLE IV NOTICES/a/*Article V Law/b                           | Article IV | ARTICLE IV NOTICES/a
            *Part 1 Lease/*1. Fees/a/*Part 2 Sale/b                          | Lease     | Part 1 Lease/1. Fees/a
            *10条（秘密保持）/a/*11条（期間）/b/*12条（Web）/c                 | 11条      | 11条（期間）/b
            第10条（目的）/a/第11条（期間）/b/第12条（解除）/c                 | 期間      | 第11条（期間）/b
            第十条（目的）/a/第十一条（期間）/b/第十二条　甲は、解除できる。   | １１条    | 第十一条（期間）/b
            第1章 総則/第1条（目的）/a/第2条（定義）/b/第2章 雑則/c            | 第1章     | 第1章 総則/第1条（目的）/a/第2条（定義）/b
            第1章 総則/第1条（目的）/a/第2条（定義）/b/第2章 雑則/c            | 第2条     | 第2条（定義）/b
            *（1）利用条件/*①　甲の利用/*・　非独占/a/*（2）料金/b             | （1）利用条件 | （1）利用条件/①　甲の利用/・　非独占/a
            第1条（目的）/a/第1条の2（定義）/b/第2条（期間）/c                 | 1条の2    | 第1条の2（定義）/b
            """)
    void typedNumbers(String lines, String name, String section) {
        var desk = new MemoryDesk(Stream.of(lines.split("/", -1))
                .map(line -> p(line.startsWith("*") ? span("B", line.substring(1)) : line))
                .collect(Collectors.joining()));

        assertThat(desk.markdown("section", name).replace("\n\n", "/").replaceAll("[*\\\\]", ""))
                .isEqualTo(section);
    }
}
