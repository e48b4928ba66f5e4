// Who proposes a change, and from which branch.
#pragma once

// From GitHub, GitLab or git's ppc.login, normalised. NULL if none of them tells.
char *ppc_origin_author(void);

// From GitHub, GitLab or the work tree. NULL if HEAD is on none.
char *ppc_origin_branch(void);
