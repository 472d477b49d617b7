#include "kit/data/fields.h"

#include <gtest/gtest.h>

#include "support/errors.h"

namespace kit {
namespace {

using battleship::test::messageOf;

TEST(Fields, ReadsEachType) {
  const Fields fields(R"({"name": "Ann", "port": 65535, "elo": -2.5, "on": false, "none": null,
                          "cells": ["A1", "B2"], "map": {"b": "2", "a": "1"}, "list": [{"n": 7}]})");
  EXPECT_EQ(fields.text("name"), "Ann");
  EXPECT_EQ(fields.number<std::uint16_t>("port"), 65535);
  EXPECT_EQ(fields.realNumber("elo"), -2.5);
  EXPECT_FALSE(fields.flag("on", true));
  EXPECT_EQ(fields.texts("cells"), (std::vector<std::string>{"A1", "B2"}));
  EXPECT_EQ(fields.textMap("map"), (TextMap{{"a", "1"}, {"b", "2"}}));
  EXPECT_EQ(fields.object("map").keys(), (std::vector<std::string>{"b", "a"}));
  EXPECT_EQ(fields.objects("list").at(0).number("n"), 7);
  EXPECT_EQ(fields.text("none", "otherwise"), "otherwise");
  EXPECT_EQ(fields.optionalNumber("none", 9), std::nullopt);
}

TEST(Fields, APartOutlivesTheWhole) {
  const Fields part = Fields(R"({"inner": {"name": "Ann"}})").object("inner");
  EXPECT_EQ(part.text("name"), "Ann");
}

TEST(Fields, ANumberIsNeverRoundedOrWrapped) {
  for (const std::string value :
       {"-1", "1.5", "1e2", "256", "18446744073709551616", "\"1\"", "true"}) {
    const Fields fields("{\"n\": " + value + "}");
    EXPECT_EQ(messageOf<FieldError>([&] { (void)fields.number<std::uint8_t>("n"); }),
              "\"n\" must be a whole number from 0 to 255");
  }
}

TEST(Fields, NamesTheKeyAndWhatItMustBe) {
  const Fields fields(R"({"mixed": ["A1", 2], "map": {"a": 1}, "none": null})");
  const auto refusal = [](auto read) { return messageOf<FieldError>([&] { (void)read(); }); };
  EXPECT_EQ(refusal([&] { return fields.flag("none"); }), "\"none\" must be given");
  EXPECT_EQ(refusal([&] { return fields.text("map"); }), "\"map\" must be text");
  EXPECT_EQ(refusal([&] { return fields.texts("mixed"); }), "\"mixed\" must be a list of strings");
  EXPECT_EQ(refusal([&] { return fields.objects("mixed"); }),
            "\"mixed\" must be a list of objects");
  EXPECT_EQ(refusal([&] { return fields.textMap("map"); }), "\"map\" must be an object of strings");
  EXPECT_EQ(refusal([&] { return fields.text("\x1b[2J"); }), "\"?[2J\" must be given");
  EXPECT_EQ(messageOf<InputError>([] { Fields("[]"); }), "it is not a JSON object");
}

}  // namespace
}  // namespace kit
