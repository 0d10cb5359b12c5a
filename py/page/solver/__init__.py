"""The page's end of the job protocol, whose other end is tilescope/service/jobs.py."""
