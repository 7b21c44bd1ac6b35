#pragma once

#include "core/model/privacy/clues.h"

namespace clgauge {

// A saved run, small enough that thousands stay in memory.
struct RunSummary : RunHeader {
    QString path;
    QList<TestSummary> tests;
    PrivacyClues clues; // Of the whole run, so that a history is as private as a comparison.
    RunCircumstances circumstances;

    static RunSummary of(const Run& run, const QString& path);
    // Fewer than planned, if the run was stopped.
    int passesMade() const;
    bool isOfStability() const { return find(stability::memoryId) != nullptr; }
    const TestSummary* find(const QString& testId) const;
};

} // namespace clgauge
