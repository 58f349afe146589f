## Why a bucket could not be used. These follow a colon.

remote-forbidden = the store denies access; the keys must be allowed to list the bucket, and to get, put and delete objects under the prefix
remote-redirected = the store points to another address, which is never followed; check the endpoint and the region
remote-other-region = the bucket is in the region { $region }; give that in AWS_REGION, or in the window
remote-unlisted = the store does not list what it holds there; try a prefix of plain letters and digits
