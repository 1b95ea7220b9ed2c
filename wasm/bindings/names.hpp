/// What JavaScript calls the values of each enumeration.
#pragma once

#include <array>

#include "pipwise/outline.hpp"

namespace pipwise::wasm {

template <class Enumeration>
struct Named {
  Enumeration value;
  const char* name;
};

inline constexpr auto notice_codes = std::to_array<Named<NoticeCode>>({
    {NoticeCode::other_reading, "other-reading"},
    {NoticeCode::cutoff, "cutoff"},
    {NoticeCode::depth, "depth"},
    {NoticeCode::rounded, "rounded"},
    {NoticeCode::estimate, "estimate"},
});

inline constexpr auto accuracy_kinds = std::to_array<Named<AccuracyKind>>(
    {{AccuracyKind::exact, "exact"}, {AccuracyKind::close, "close"}, {AccuracyKind::estimate, "estimate"}});

inline constexpr auto open_ends =
    std::to_array<Named<OpenEnds>>({{OpenEnds::above, "above"}, {OpenEnds::below, "below"}, {OpenEnds::both, "both"}});

inline constexpr auto proven_figures =
    std::to_array<Named<Proven>>({{Proven::mean, "mean"}, {Proven::mean_and_deviation, "meanAndDeviation"}});

inline constexpr auto methods = std::to_array<Named<Method>>(
    {{Method::exact, "exact"}, {Method::automatic, "auto"}, {Method::estimate, "estimate"}});

inline constexpr auto outcome_types = std::to_array<Named<OutcomeType>>({
    {OutcomeType::number, "number"},
    {OutcomeType::boolean, "boolean"},
    {OutcomeType::named, "named"},
});

inline constexpr auto error_kinds = std::to_array<Named<ErrorKind>>({
    {ErrorKind::syntax, "syntax"},
    {ErrorKind::value, "value"},
    {ErrorKind::ambiguous, "ambiguous"},
    {ErrorKind::limit, "limit"},
});

inline constexpr auto token_kinds = std::to_array<Named<TokenKind>>({
    {TokenKind::label, "label"},
    {TokenKind::comment, "comment"},
    {TokenKind::quoted, "quoted"},
    {TokenKind::dice, "dice"},
    {TokenKind::modifier, "modifier"},
    {TokenKind::word, "word"},
    {TokenKind::name, "name"},
    {TokenKind::number, "number"},
});

inline constexpr auto languages = std::to_array<Named<Language>>({
    {Language::notation, "notation"},
    {Language::anydice, "anydice"},
});

inline constexpr auto dialects = std::to_array<Named<Dialect>>({
    {Dialect::roll20, "roll20"},
    {Dialect::foundry, "foundry"},
    {Dialect::avrae, "avrae"},
    {Dialect::seal, "seal"},
    {Dialect::bcdice, "bcdice"},
});

inline constexpr auto locales = std::to_array<Named<Locale>>({{Locale::en, "en"}, {Locale::zh, "zh"}});

}  // namespace pipwise::wasm
