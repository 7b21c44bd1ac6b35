// The product that the matrix units take: M x K times K x N, by one sub-group.

#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_basic : require
#pragma use_vulkan_memory_model

layout(constant_id = 10) const uint SUBGROUP = 1;
layout(constant_id = 11) const uint M = 16;
layout(constant_id = 12) const uint N = 16;
layout(constant_id = 13) const uint K = 16;

#define MatrixA coopmat<ELEMENT, gl_ScopeSubgroup, M, K, gl_MatrixUseA>
#define MatrixB coopmat<ELEMENT, gl_ScopeSubgroup, K, N, gl_MatrixUseB>
#define MatrixC coopmat<SUM, gl_ScopeSubgroup, M, N, gl_MatrixUseAccumulator>
