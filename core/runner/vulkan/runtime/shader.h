#pragma once

#include "core/model/reading.h"
#include "core/model/reducedcase.h"
#include "core/runner/harness/shape.h"

namespace clgauge::vulkan {

// No constant of the shader, but a demand on its pipeline.
inline constexpr harness::Define requiredSubgroup{"REQUIRED_SUBGROUP"};

// What a shader is built with. Those that its "Built for" line names choose among the modules that came with this
// build; the others are specialization constants, and are ignored where the shader has none of that name.
class Constants
{
public:
    Constants() = default;
    // Its defines, and the size of its groups as GROUP.
    Constants(const harness::Shape& shape);

    Constants with(const harness::Shape& shape) const;
    Constants with(harness::Define define, const QString& value) const;
    Constants with(harness::Define define, qint64 value) const;

    const QMap<QString, QString>& values() const { return m_values; }

private:
    QMap<QString, QString> m_values;
};

// A file of kernels/vulkan, with its constants chosen.
struct Shader {
    Attempt attempt; // Its file's name, its source with all that it includes, and its constants.
    QByteArray entryPoint;
    QByteArray spirv;
    ShaderSettings settings;
    int groupSize = 1;

    // False if the build's GLSL compiler was too old for that file.
    static bool exists(const QString& file);
    static Shader of(const QString& file, const Constants& constants);
};

} // namespace clgauge::vulkan
