#pragma once

#include <QString>

#include <vector>

namespace clgauge::opencl::capability {

// What a device must have before it may be asked.
struct Gate {
    int version = 0; // 120 for OpenCL 1.2.
    const char* extension = nullptr;
    unsigned feature = 0; // A query that must not give 0.
};

struct Query {
    unsigned id; // Of the device, or of its platform.
    const char* name;
};

struct Row {
    const char* label;
    Query query;
    QString (*format)(QByteArrayView bytes);
    Gate gate;
};

struct Section {
    const char* title;
    Gate gate;
    std::vector<Row> rows;
};

// Holds nothing that moves between runs, such as free memory, or that identifies one card, such as its UUID.
const std::vector<Section>& table();

} // namespace clgauge::opencl::capability
